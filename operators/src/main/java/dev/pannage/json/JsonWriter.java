package dev.pannage.json;

import dev.pannage.builtin.JavaValues;
import dev.pannage.cast.TextWriter;
import dev.pannage.data.Bag;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowCursor;
import dev.pannage.data.RowReader;
import dev.pannage.data.Slice;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.exchange.Block;
import dev.pannage.io.PartWriter;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonGenerator;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.io.SerializedString;
import org.jspecify.annotations.Nullable;

/** Writes each row as an object on a line of its own, as Pig's JsonStorage does. */
final class JsonWriter implements PartWriter {
  /** A member of a schema, with its key already encoded. */
  private record Member(SerializedString key, Kind kind, List<Member> members) {
    static List<Member> of(@Nullable List<Field> schema) {
      List<Member> members = new ArrayList<>();
      for (Field field : schema == null ? List.<Field>of() : schema) {
        Type type = field.type();
        members.add(
            new Member(
                new SerializedString(
                    Objects.requireNonNullElse(field.name(), "$" + members.size())),
                type.kind(),
                of(type.is(Kind.MAP) ? null : type.members())));
      }
      return members;
    }

    static Member unforeseen(int position) {
      return new Member(new SerializedString("$" + position), Kind.NULL, List.of());
    }
  }

  private final List<Member> schema;
  private final boolean keepsAll;
  private final JsonGenerator json;
  private final RowCursor row = new RowCursor();
  private final TextWriter number = new TextWriter();
  private final char[] digits = new char[32];

  /** With {@code keepsAll} it writes {@link JsonRows}. */
  JsonWriter(List<Field> schema, OutputStream out, boolean keepsAll) throws IOException {
    this.keepsAll = keepsAll;
    this.schema = Member.of(schema);
    json = Jackson.FACTORY.createGenerator(new BufferedOutputStream(out, 128 << 10));
  }

  @Override
  public void write(Block block) throws IOException {
    for (row.pointAtRows(block.bytes, block.size); row.next(); json.writeRaw('\n')) {
      writeObject(row, schema);
    }
  }

  private void writeObject(RowReader values, List<Member> members) throws IOException {
    json.writeStartObject();
    for (int i = 0; i < members.size() || (keepsAll && values.hasMore()); i++) {
      Member member = i < members.size() ? members.get(i) : Member.unforeseen(i);
      json.writeFieldName(member.key);
      writeValue(values.readValue(), member);
    }
    json.writeEndObject();
  }

  private void writeValue(@Nullable Object value, Member member) throws IOException {
    Kind kind = value == null ? Kind.NULL : Values.kindOf(value);
    if (value != null && (keepsAll || kind == member.kind)) {
      writeTyped(value, kind, member);
    } else {
      writeString(value, member);
    }
  }

  private void writeTyped(Object value, Kind kind, Member member) throws IOException {
    switch (kind) {
      case BOOLEAN -> json.writeBoolean((Boolean) value);
      case INT, LONG -> json.writeNumber(((Number) value).longValue());
      case FLOAT -> json.writeNumber((Float) value);
      case DOUBLE -> writeDouble((Double) value);
      case BIGINTEGER, BIGDECIMAL -> json.writeNumber(value.toString());
      case TUPLE -> writeObject(((Tuple) value).reader(), member.members);
      case BAG -> {
        json.writeStartArray();
        for (Bag.Cursor rows = ((Bag) value).cursor(); rows.next(); ) {
          writeObject(rows, member.members);
        }
        json.writeEndArray();
      }
      case MAP -> {
        json.writeStartObject();
        for (Map.Entry<String, @Nullable Object> entry : ((PigMap) value).toHashMap().entrySet()) {
          json.writeFieldName(entry.getKey());
          if (keepsAll) {
            writeValue(entry.getValue(), member);
          } else {
            writeString(entry.getValue(), member);
          }
        }
        json.writeEndObject();
      }
      default -> writeString(value, member);
    }
  }

  /** The same digits as Jackson's, several times as fast. */
  private void writeDouble(double value) throws IOException {
    if (!Double.isFinite(value)) {
      json.writeNumber(value);
      return;
    }
    number.clear();
    number.writeDouble(value);
    for (int i = 0; i < number.size; i++) {
      digits[i] = (char) number.bytes[i];
    }
    json.writeNumber(digits, 0, number.size);
  }

  private void writeString(@Nullable Object value, Member member) throws IOException {
    if (value == null) {
      json.writeNull();
      return;
    }
    Slice text = JavaValues.bytesOf(value);
    if (text instanceof Bytes && !Text.isValid(text.bytes, text.start, text.end)) {
      throw new IOException(
          "the field "
              + member.key
              + " holds bytes that are not UTF-8, which JSON cannot hold; save the input as UTF-8");
    }
    json.writeUTF8String(text.bytes, text.start, text.length());
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  @Override
  public void close() throws IOException {
    json.close();
  }
}
