package dev.pannage.type;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A Pig type. A tuple's fields are its members, a bag's only field is its tuple, and a map's only
 * field is its value. They are null where the script does not say.
 */
public record Type(Kind kind, @Nullable List<Field> fields) implements Serializable {
  public static final Type BOOLEAN = of(Kind.BOOLEAN);
  public static final Type INT = of(Kind.INT);
  public static final Type LONG = of(Kind.LONG);
  public static final Type DOUBLE = of(Kind.DOUBLE);
  public static final Type BYTEARRAY = of(Kind.BYTEARRAY);
  public static final Type CHARARRAY = of(Kind.CHARARRAY);

  public static Type of(Kind kind) {
    return new Type(kind, null);
  }

  public static Type tuple(@Nullable List<Field> members) {
    return new Type(Kind.TUPLE, members);
  }

  public static Type bag(@Nullable List<Field> members) {
    return new Type(Kind.BAG, List.of(Field.unnamed(tuple(members))));
  }

  public static Type map(Type value) {
    return new Type(Kind.MAP, List.of(Field.unnamed(value)));
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  /** The members of a tuple, or of a bag's tuples; null if they are unknown. */
  public @Nullable List<Field> members() {
    if (fields == null || fields.isEmpty()) {
      return null;
    }
    return kind == Kind.BAG ? fields.get(0).type().members() : fields;
  }

  public Type mapValue() {
    return fields == null ? BYTEARRAY : fields.get(0).type();
  }

  /** Whether the types differ in nothing but names. */
  public boolean sameShape(Type other) {
    if (kind != other.kind) {
      return false;
    }
    List<Field> mine = members();
    List<Field> theirs = other.members();
    if (mine == null || theirs == null) {
      return mine == null && theirs == null;
    }
    return mine.size() == theirs.size()
        && IntStream.range(0, mine.size())
            .allMatch(i -> mine.get(i).type().sameShape(theirs.get(i).type()));
  }

  /** The type as DESCRIBE prints it. */
  @Override
  public String toString() {
    return switch (kind) {
      case TUPLE -> "(" + Field.describe(fields) + ")";
      case BAG -> "{" + Field.describe(fields) + "}";
      case MAP -> "map[" + Field.describe(fields) + "]";
      default -> kind.toString();
    };
  }
}
