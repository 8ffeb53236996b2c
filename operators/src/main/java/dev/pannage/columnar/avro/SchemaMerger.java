package dev.pannage.columnar.avro;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pannage.data.DataException;
import dev.pannage.io.Folders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.avro.Schema;
import org.apache.avro.util.internal.Accessor;
import org.apache.flink.core.fs.Path;

/** Piggybank's {@code multiple_schemas}: records gain each other's fields, and scalars widen. */
final class SchemaMerger {
  /** Each of these can be read as any later one. */
  static final List<Schema.Type> WIDENING =
      List.of(
          Schema.Type.INT,
          Schema.Type.LONG,
          Schema.Type.FLOAT,
          Schema.Type.DOUBLE,
          Schema.Type.ENUM,
          Schema.Type.STRING);

  private final Path file;
  private final Map<String, Schema> merged = new HashMap<>();

  /** The file is the one to blame if the schemas do not merge. */
  SchemaMerger(Path file) {
    this.file = file;
  }

  Schema merge(Schema first, Schema second) {
    Schema mine = PigTypes.withoutNull(first);
    Schema theirs = PigTypes.withoutNull(second);
    if (WIDENING.contains(mine.getType()) && WIDENING.contains(theirs.getType())) {
      Schema.Type wider =
          WIDENING.get(
              Math.max(WIDENING.indexOf(mine.getType()), WIDENING.indexOf(theirs.getType())));
      return Schema.create(wider == Schema.Type.ENUM ? Schema.Type.STRING : wider);
    }
    if (mine.getType() != theirs.getType()) {
      throw new DataException(
          "cannot merge the schema of "
              + Folders.show(file)
              + ": it has "
              + mine.getName()
              + " where another file has "
              + theirs.getName());
    }
    return switch (mine.getType()) {
      case RECORD -> record(mine, theirs);
      case ARRAY -> Schema.createArray(merge(mine.getElementType(), theirs.getElementType()));
      case MAP -> Schema.createMap(merge(mine.getValueType(), theirs.getValueType()));
      default -> mine;
    };
  }

  private Schema record(Schema first, Schema second) {
    String pair = first.getFullName() + " " + second.getFullName();
    Schema known = merged.get(pair);
    if (known != null) {
      return known;
    }
    Schema record = Schema.createRecord("merged" + merged.size(), null, null, false);
    merged.put(pair, record);
    List<Schema.Field> fields = new ArrayList<>();
    for (Schema.Field field : first.getFields()) {
      fields.add(field(field, Objects.requireNonNullElse(second.getField(field.name()), field)));
    }
    second.getFields().stream()
        .filter(field -> first.getField(field.name()) == null)
        .forEach(field -> fields.add(field(field, field)));
    record.setFields(fields);
    return record;
  }

  private Schema.Field field(Schema.Field first, Schema.Field second) {
    JsonNode fallback = Accessor.defaultValue(first.hasDefaultValue() ? first : second);
    return Accessor.createField(
        first.name(),
        merge(first.schema(), second.schema()),
        null,
        fallback,
        false,
        Schema.Field.Order.ASCENDING);
  }
}
