package dev.pannage.columnar.orc;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.Storable;
import dev.pannage.data.Bag;
import dev.pannage.data.DataException;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.Slice;
import dev.pannage.data.Tuple;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.joda.time.DateTime;

/** Puts binary rows into a batch of the schema that {@link OrcTypes} makes. */
final class OrcEncoder {
  private static final int MAX_BATCH_BYTES = 4 << 20;

  /** Puts a row's next value at a position of its vector. */
  private interface Step {
    void put(RowReader row, int at);
  }

  private final boolean keepsTuples;
  private final VectorizedRowBatch batch;
  private final Step members;
  private long bytes;

  OrcEncoder(List<Field> schema, boolean keepsTuples, VectorizedRowBatch batch) {
    this.keepsTuples = keepsTuples;
    this.batch = batch;
    this.members = members(schema, batch.cols);
    batch.reset();
  }

  /** Returns whether the batch is full. */
  boolean add(RowReader row) {
    bytes += row.end - row.position;
    members.put(row, batch.size++);
    return batch.size == batch.getMaxSize() || bytes > MAX_BATCH_BYTES;
  }

  void reset() {
    batch.reset();
    bytes = 0;
  }

  private Step members(List<Field> fields, ColumnVector[] vectors) {
    Step[] steps = new Step[vectors.length];
    Arrays.setAll(steps, i -> nullable(fields.get(i).type(), vectors[i]));
    return (row, at) -> {
      for (Step step : steps) {
        step.put(row, at);
      }
    };
  }

  private Step nullable(Type type, ColumnVector vector) {
    Step present = present(type, vector);
    return (row, at) -> {
      if (row.skipNull()) {
        vector.noNulls = false;
        vector.isNull[at] = true;
      } else {
        present.put(row, at);
      }
    };
  }

  private Step present(Type type, ColumnVector vector) {
    return switch (type.kind()) {
      case BOOLEAN ->
          (row, at) -> ((LongColumnVector) vector).vector[at] = row.readBoolean() ? 1 : 0;
      case INT -> (row, at) -> ((LongColumnVector) vector).vector[at] = row.readInt();
      case LONG -> (row, at) -> ((LongColumnVector) vector).vector[at] = row.readLong();
      case FLOAT -> (row, at) -> ((DoubleColumnVector) vector).vector[at] = row.readFloat();
      case DOUBLE -> (row, at) -> ((DoubleColumnVector) vector).vector[at] = row.readDouble();
      case CHARARRAY -> (row, at) -> bytes(row.readKey(), vector, at);
      case NULL, BYTEARRAY ->
          (row, at) -> bytes(Storable.bytes(requireNonNull(row.readValue())), vector, at);
      case DATETIME ->
          (row, at) -> {
            long millis = ((DateTime) read(row, type)).getMillis();
            ((TimestampColumnVector) vector).time[at] = millis;
            ((TimestampColumnVector) vector).nanos[at] = Math.floorMod(millis, 1000) * 1_000_000;
          };
      case BIGINTEGER, BIGDECIMAL ->
          (row, at) -> ((DecimalColumnVector) vector).set(at, decimal(read(row, type)));
      case TUPLE -> {
        Step fields = members(requireNonNull(type.members()), ((StructColumnVector) vector).fields);
        yield (row, at) -> fields.put(((Tuple) read(row, type)).reader(), at);
      }
      case BAG -> bag(type, (ListColumnVector) vector);
      case MAP -> map(type, (MapColumnVector) vector);
    };
  }

  private static Object read(RowReader row, Type type) {
    return requireNonNull(row.readValue(type.kind()));
  }

  private static void bytes(Slice value, ColumnVector vector, int at) {
    ((BytesColumnVector) vector).setVal(at, value.bytes, value.start, value.length());
  }

  private static HiveDecimal decimal(Object number) {
    BigDecimal exact =
        number instanceof BigInteger whole ? new BigDecimal(whole) : (BigDecimal) number;
    HiveDecimal stored =
        HiveDecimal.enforcePrecisionScale(
            HiveDecimal.create(exact), OrcTypes.PRECISION, OrcTypes.SCALE);
    if (stored == null) {
      throw new DataException(
          exact
              + " has more than the 20 digits before its point that OrcStorage can keep; cast it to chararray");
    }
    return stored;
  }

  private Step bag(Type type, ListColumnVector list) {
    List<Field> fields = requireNonNull(type.members());
    Step element =
        fields.size() == 1 && !keepsTuples
            ? nullable(fields.get(0).type(), list.child)
            : members(fields, ((StructColumnVector) list.child).fields);
    return (row, at) -> {
      Bag bag = (Bag) read(row, type);
      int next = claim(list, at, (int) bag.size(), list.child);
      for (Bag.Cursor rows = bag.cursor(); rows.next(); ) {
        element.put(rows, next++);
      }
    };
  }

  private Step map(Type type, MapColumnVector vector) {
    Step value = nullable(type.mapValue(), vector.values);
    return (row, at) -> {
      PigMap map = (PigMap) read(row, type);
      int next = claim(vector, at, map.size(), vector.keys);
      grow(vector.values, vector.childCount);
      for (RowReader entries = map.reader(); entries.hasMore(); next++) {
        bytes(entries.readKey(), vector.keys, next);
        value.put(entries, next);
      }
    };
  }

  /** Gives a value the next positions of the child, and returns the first. */
  private static int claim(MultiValuedColumnVector vector, int at, int count, ColumnVector child) {
    int first = vector.childCount;
    vector.offsets[at] = first;
    vector.lengths[at] = count;
    vector.childCount += count;
    grow(child, vector.childCount);
    return first;
  }

  private static void grow(ColumnVector vector, int size) {
    if (vector.isNull.length < size) {
      vector.ensureSize(2 * size, true);
    }
  }
}
