package dev.pannage.columnar.parquet;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.Storable;
import dev.pannage.data.Bag;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.Slice;
import dev.pannage.data.Tuple;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.joda.time.DateTime;

/** Takes rows apart into the columns of the schema that {@link ParquetTypes} makes. */
final class Shredder {
  /** Writes a row's next value, whose first entry in each column has the repetition level. */
  private interface Step {
    void write(RowReader row, int repetition);
  }

  private final List<ColumnWriter> columns;
  private final Step members;
  private int nextColumn;

  Shredder(List<Field> schema, List<ColumnWriter> columns) {
    this.columns = columns;
    this.members = members(schema, 0, 0);
  }

  void write(RowReader row) {
    members.write(row, 0);
  }

  /** The levels are those of the group that holds the fields. */
  private Step members(List<Field> fields, int definition, int depth) {
    Step[] steps =
        fields.stream()
            .map(field -> nullable(field.type(), definition, depth))
            .toArray(Step[]::new);
    return (row, repetition) -> {
      for (Step step : steps) {
        step.write(row, repetition);
      }
    };
  }

  private Step nullable(Type type, int definition, int depth) {
    int first = nextColumn;
    Step present =
        type.kind().isComplex()
            ? container(type, definition + 1, depth)
            : scalar(type.kind(), definition + 1);
    Step absent = nulls(first, definition);
    return (row, repetition) -> (row.skipNull() ? absent : present).write(row, repetition);
  }

  /** Writes a null in each column from the first up to the next. */
  private Step nulls(int first, int definition) {
    ColumnWriter[] below = columns.subList(first, nextColumn).toArray(ColumnWriter[]::new);
    return (row, repetition) -> {
      for (ColumnWriter column : below) {
        column.writeNull(repetition, definition);
      }
    };
  }

  private Step scalar(Kind kind, int definition) {
    ColumnWriter column = columns.get(nextColumn++);
    return switch (kind) {
      case BOOLEAN -> (row, repetition) -> column.write(row.readBoolean(), repetition, definition);
      case INT -> (row, repetition) -> column.write(row.readInt(), repetition, definition);
      case LONG -> (row, repetition) -> column.write(row.readLong(), repetition, definition);
      case FLOAT -> (row, repetition) -> column.write(row.readFloat(), repetition, definition);
      case DOUBLE -> (row, repetition) -> column.write(row.readDouble(), repetition, definition);
      case DATETIME ->
          (row, repetition) ->
              column.write(
                  ((DateTime) requireNonNull(row.readValue(kind))).getMillis(),
                  repetition,
                  definition);
      case CHARARRAY ->
          (row, repetition) -> column.write(binary(row.readKey()), repetition, definition);
      default ->
          (row, repetition) ->
              column.write(
                  binary(Storable.bytes(requireNonNull(row.readValue()))), repetition, definition);
    };
  }

  private static Binary binary(Slice slice) {
    return Binary.fromReusedByteArray(slice.bytes, slice.start, slice.length());
  }

  private Step container(Type type, int definition, int depth) {
    if (type.is(Kind.TUPLE)) {
      Step fields = members(requireNonNull(type.members()), definition, depth);
      return (row, repetition) ->
          fields.write(((Tuple) requireNonNull(row.readValue(Kind.TUPLE))).reader(), repetition);
    }
    int first = nextColumn;
    if (type.is(Kind.BAG)) {
      Step fields = members(requireNonNull(type.members()), definition + 1, depth + 1);
      Step empty = nulls(first, definition);
      return (row, repetition) -> {
        Bag bag = (Bag) requireNonNull(row.readValue(Kind.BAG));
        if (bag.size() == 0) {
          empty.write(row, repetition);
        }
        Bag.Cursor rows = bag.cursor();
        for (int level = repetition; rows.next(); level = depth + 1) {
          fields.write(rows, level);
        }
      };
    }
    Step key = scalar(Kind.CHARARRAY, definition + 1);
    Step value = nullable(type.mapValue(), definition + 1, depth + 1);
    Step empty = nulls(first, definition);
    return (row, repetition) -> {
      RowReader entries = ((PigMap) requireNonNull(row.readValue(Kind.MAP))).reader();
      if (!entries.hasMore()) {
        empty.write(row, repetition);
      }
      for (int level = repetition; entries.hasMore(); level = depth + 1) {
        key.write(entries, level);
        value.write(entries, level);
      }
    };
  }
}
