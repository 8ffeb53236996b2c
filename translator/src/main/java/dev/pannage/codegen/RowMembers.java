package dev.pannage.codegen;

import dev.pannage.data.Tuple;
import dev.pannage.type.Kind;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The members of the row that a reader is at. Those that are used are read once, in one pass. */
final class RowMembers implements Value.Members {
  private final ClassWriter out;
  private final Variables variables;
  private final String reader;
  private final String isNull;
  private final Code beforeReading;
  private final Code reading;
  private final TreeMap<Integer, Member> members = new TreeMap<>();
  private @Nullable String whole;

  private record Member(Value value, Code code) {}

  RowMembers(ClassWriter out, String reader, String isNull, Code code) {
    this.out = out;
    this.variables = new Variables(out);
    this.reader = reader;
    this.isNull = isNull;
    this.beforeReading = code.gap();
    this.reading = code.gap();
  }

  @Override
  public Value get(int index, Kind kind, Code code) {
    Member member = members.get(index);
    if (member == null) {
      Code read = new Code();
      member = new Member(variables.read(kind, reader, read), read);
      boolean isLast = members.isEmpty() || index > members.lastKey();
      members.put(index, member);
      if (isLast) {
        append(index, read);
      } else {
        reading.children.clear();
        members.forEach((position, each) -> append(position, each.code));
      }
    }
    return variables.as(kind, member.value, code);
  }

  private void append(int index, Code read) {
    Integer previous = members.lowerKey(index);
    int skipped = previous == null ? index : index - previous - 1;
    if (skipped > 0) {
      reading.add("$.skip($);", reader, skipped);
    }
    reading.children.add(read);
  }

  @Override
  public Value whole(Code code) {
    if (whole == null) {
      whole = out.variable(Tuple.class, beforeReading, "$.rest()", reader);
    }
    return new Value(Kind.TUPLE, whole, isNull);
  }
}
