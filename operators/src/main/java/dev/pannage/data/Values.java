package dev.pannage.data;

import dev.pannage.type.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** What holds for values of every type. */
public final class Values {
  private Values() {}

  public static Kind kindOf(@Nullable Object value) {
    if (value instanceof Slice) {
      if (value instanceof Bytes) {
        return Kind.BYTEARRAY;
      }
      if (value instanceof Text) {
        return Kind.CHARARRAY;
      }
      return value instanceof Tuple ? Kind.TUPLE : Kind.MAP;
    }
    if (value instanceof Number) {
      return numberKind(value);
    }
    if (value instanceof Bag) {
      return Kind.BAG;
    }
    if (value instanceof Boolean) {
      return Kind.BOOLEAN;
    }
    return value == null ? Kind.NULL : Kind.DATETIME;
  }

  private static Kind numberKind(Object number) {
    if (number instanceof Integer) {
      return Kind.INT;
    }
    if (number instanceof Long) {
      return Kind.LONG;
    }
    if (number instanceof Double) {
      return Kind.DOUBLE;
    }
    if (number instanceof Float) {
      return Kind.FLOAT;
    }
    return number instanceof BigInteger ? Kind.BIGINTEGER : Kind.BIGDECIMAL;
  }

  /** The class that holds a kind in generated code. A bytearray can hold a value of any type. */
  public static Class<?> javaClass(Kind kind) {
    return switch (kind) {
      case BOOLEAN -> boolean.class;
      case INT -> int.class;
      case LONG -> long.class;
      case FLOAT -> float.class;
      case DOUBLE -> double.class;
      case DATETIME -> DateTime.class;
      case NULL, BYTEARRAY -> Object.class;
      case CHARARRAY -> Text.class;
      case BIGINTEGER -> BigInteger.class;
      case BIGDECIMAL -> BigDecimal.class;
      case MAP -> PigMap.class;
      case TUPLE -> Tuple.class;
      case BAG -> Bag.class;
    };
  }

  /** A value that the schema says is of the kind. */
  public static @Nullable Object expect(@Nullable Object value, Kind kind) {
    if (value != null && kindOf(value) != kind) {
      throw mismatch(value, kind);
    }
    return value;
  }

  static DataException mismatch(@Nullable Object value, Kind declared) {
    return new DataException(
        "a field that is declared as "
            + declared
            + " holds a "
            + Values.kindOf(value)
            + "; cast it first");
  }

  /** A value that outlives its row. */
  public static Object retain(Object value) {
    if (!(value instanceof Slice || value instanceof Bag)) {
      return value;
    }
    return Objects.requireNonNull(Tuple.of(value).get(0));
  }

  /** Pig's order within a task: by type, then by value; containers by size, then by content. */
  public static int compare(@Nullable Object left, @Nullable Object right) {
    Kind kind = kindOf(left);
    int byKind = kind.compareTo(kindOf(right));
    if (byKind != 0 || left == null || right == null) {
      return byKind;
    }
    return switch (kind) {
      case CHARARRAY -> ((Text) left).compareAsUtf16((Text) right);
      case NULL, BYTEARRAY -> compareBytes((Bytes) left, (Bytes) right);
      case BOOLEAN -> ((Boolean) left).compareTo((Boolean) right);
      case INT, LONG -> Long.compare(((Number) left).longValue(), ((Number) right).longValue());
      case FLOAT, DOUBLE ->
          Double.compare(((Number) left).doubleValue(), ((Number) right).doubleValue());
      case DATETIME -> ((DateTime) left).compareTo((DateTime) right);
      case BIGINTEGER -> ((BigInteger) left).compareTo((BigInteger) right);
      case BIGDECIMAL -> ((BigDecimal) left).compareTo((BigDecimal) right);
      case TUPLE -> compareTuples((Tuple) left, (Tuple) right);
      case MAP -> compareTuples(sortedMembers((PigMap) left), sortedMembers((PigMap) right));
      case BAG -> compareTuples(sortedMembers((Bag) left), sortedMembers((Bag) right));
    };
  }

  private static int compareBytes(Bytes left, Bytes right) {
    return Arrays.compareUnsigned(
        left.bytes, left.start, left.end, right.bytes, right.start, right.end);
  }

  private static int compareTuples(Tuple left, Tuple right) {
    int order = left.size() - right.size();
    RowReader lefts = left.reader();
    RowReader rights = right.reader();
    while (order == 0 && lefts.hasMore()) {
      order = compare(lefts.readValue(), rights.readValue());
    }
    return order;
  }

  /** A map's keys and values in an order that depends on nothing else. */
  public static Tuple sortedMembers(PigMap map) {
    PigMap sorted = PigMap.of(new TreeMap<String, @Nullable Object>(map.toHashMap()));
    return new Tuple(sorted.bytes, sorted.start, sorted.end);
  }

  /** A bag's tuples in an order that depends on nothing else. */
  public static Tuple sortedMembers(Bag bag) {
    List<Tuple> rows = new ArrayList<>();
    for (Bag.Cursor cursor = bag.cursor(); cursor.next(); ) {
      rows.add(cursor.rest());
    }
    rows.sort(Values::compareTuples);
    return Tuple.of(rows.toArray());
  }
}
