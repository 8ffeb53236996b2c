package dev.pannage.columnar.avro;

import dev.pannage.cast.TextWriter;
import dev.pannage.container.Storable;
import dev.pannage.data.Bag;
import dev.pannage.data.Bytes;
import dev.pannage.data.DataException;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.Slice;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.Encoder;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Encodes binary rows under an Avro schema, whose fields take a row's members by position. */
final class AvroEncoder implements DatumWriter<RowReader> {
  private static final int OWN = 2;

  private final boolean piggybank;
  private Schema rowSchema = Schema.create(Schema.Type.NULL);

  /** Piggybank takes a row of one tuple for that tuple. */
  AvroEncoder(boolean piggybank) {
    this.piggybank = piggybank;
  }

  @Override
  public void setSchema(Schema schema) {
    rowSchema = schema;
  }

  @Override
  public void write(RowReader row, Encoder out) throws IOException {
    if (piggybank && row.rest().get(0) instanceof Tuple only && row.rest().size() == 1) {
      value(only, rowSchema, "the row", out);
    } else {
      members(row, rowSchema, "the row", out);
    }
  }

  /** A row is a record, or else stands for its only member. */
  private static void members(RowReader row, Schema schema, String name, Encoder out)
      throws IOException {
    if (schema.getType() == Schema.Type.RECORD) {
      for (Schema.Field field : schema.getFields()) {
        value(row.readValue(), field.schema(), field.name(), out);
      }
      return;
    }
    Tuple whole = row.rest();
    Object first = row.readValue();
    int branch = schema.isUnion() ? branch(whole, schema) : -1;
    boolean isRecord =
        row.hasMore() || (branch >= 0 && fit(whole, schema.getTypes().get(branch)) == OWN);
    value(isRecord ? whole : first, schema, name, out);
  }

  private static void value(@Nullable Object value, Schema schema, String name, Encoder out)
      throws IOException {
    if (schema.isUnion()) {
      int branch = branch(value, schema);
      if (branch < 0) {
        throw misfit(value, schema, name);
      }
      out.writeIndex(branch);
      fitting(value, schema.getTypes().get(branch), name, out);
    } else if (fit(value, schema) > 0) {
      fitting(value, schema, name, out);
    } else {
      throw misfit(value, schema, name);
    }
  }

  private static DataException misfit(@Nullable Object value, Schema schema, String name) {
    String type = PigTypes.withoutNull(schema).getName();
    if (value == null) {
      return new DataException(
          "a null does not fit '"
              + name
              + "', which is "
              + type
              + " in the Avro schema; filter out the nulls, or allow them there");
    }
    String shown = TextWriter.toText(value).toString();
    return new DataException(
        "the "
            + Values.kindOf(value)
            + " '"
            + shown.substring(0, Math.min(80, shown.length())).replaceAll("\\p{Cc}", "?")
            + "' does not fit '"
            + name
            + "', which is "
            + type
            + " in the Avro schema");
  }

  /** The first of the union's branches to fit the value best; -1 if none does. */
  private static int branch(@Nullable Object value, Schema union) {
    List<Schema> branches = union.getTypes();
    int best = -1;
    int bestFit = 0;
    for (int i = 0; i < branches.size(); i++) {
      int fit = fit(value, branches.get(i));
      if (fit > bestFit) {
        best = i;
        bestFit = fit;
      }
    }
    return best;
  }

  /** {@link #OWN} if the type is the value's own, 1 if it can take the value, and otherwise 0. */
  private static int fit(@Nullable Object value, Schema schema) {
    if (value == null) {
      return schema.getType() == Schema.Type.NULL ? OWN : 0;
    }
    return switch (schema.getType()) {
      case NULL, UNION -> 0;
      case BOOLEAN -> fit(value instanceof Boolean, value instanceof Integer);
      case INT ->
          fit(value instanceof Integer, value instanceof Long whole && whole == whole.intValue());
      case LONG ->
          fit(value instanceof Long, value instanceof Integer || value instanceof DateTime);
      case FLOAT -> fit(value instanceof Float, value instanceof Integer || value instanceof Long);
      case DOUBLE ->
          fit(
              value instanceof Double,
              value instanceof Integer || value instanceof Long || value instanceof Float);
      case STRING -> fit(value instanceof Text, false);
      case BYTES -> fit(value instanceof Bytes, true);
      case ENUM ->
          fit(
              false,
              (value instanceof Text || value instanceof Bytes)
                  && schema.hasEnumSymbol(value.toString()));
      case FIXED -> fit(value instanceof Bytes raw && raw.length() == schema.getFixedSize(), false);
      case ARRAY -> fit(value instanceof Bag, false);
      case MAP -> fit(value instanceof PigMap, false);
      case RECORD ->
          value instanceof Tuple tuple ? fit(tuple.size() == schema.getFields().size(), true) : 0;
    };
  }

  private static int fit(boolean own, boolean possible) {
    return own ? OWN : possible ? 1 : 0;
  }

  private static void fitting(@Nullable Object value, Schema schema, String name, Encoder out)
      throws IOException {
    if (value == null) {
      return;
    }
    switch (schema.getType()) {
      case BOOLEAN -> out.writeBoolean(value instanceof Boolean flag ? flag : (Integer) value != 0);
      case INT, LONG ->
          out.writeLong(
              value instanceof DateTime time ? time.getMillis() : ((Number) value).longValue());
      case FLOAT -> out.writeFloat(((Number) value).floatValue());
      case DOUBLE -> out.writeDouble(((Number) value).doubleValue());
      case STRING -> bytes((Text) value, out);
      case BYTES -> bytes(Storable.bytes(value), out);
      case ENUM -> out.writeEnum(schema.getEnumOrdinal(value.toString()));
      case FIXED ->
          out.writeFixed(((Bytes) value).bytes, ((Bytes) value).start, schema.getFixedSize());
      case RECORD -> members(((Tuple) value).reader(), schema, name, out);
      case ARRAY -> {
        out.setItemCount(((Bag) value).size());
        for (Bag.Cursor rows = ((Bag) value).cursor(); rows.next(); ) {
          members(rows, schema.getElementType(), name, out);
        }
        out.writeArrayEnd();
      }
      default -> {
        out.setItemCount(((PigMap) value).size());
        for (RowReader entries = ((PigMap) value).reader(); entries.hasMore(); ) {
          bytes(entries.readKey(), out);
          value(entries.readValue(), schema.getValueType(), name, out);
        }
        out.writeMapEnd();
      }
    }
  }

  private static void bytes(Slice slice, Encoder out) throws IOException {
    out.writeBytes(slice.bytes, slice.start, slice.length());
  }
}
