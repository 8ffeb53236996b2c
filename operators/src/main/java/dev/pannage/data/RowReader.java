package dev.pannage.data;

import dev.pannage.type.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Reads the values of a binary row in order. Past the row's end, every value is null. */
public class RowReader {
  private static final byte[] EMPTY = {};

  public byte[] bytes = EMPTY;
  public int position;
  public int end;

  public RowReader() {}

  public RowReader(byte[] bytes, int start, int end) {
    point(bytes, start, end);
  }

  public final void point(byte[] row, int rowStart, int rowEnd) {
    bytes = row;
    position = rowStart;
    end = rowEnd;
  }

  public final void pointAtNothing() {
    position = 0;
    end = 0;
  }

  /** Points at a tuple's member, or past the end if there is none. */
  public final void pointAtMember(@Nullable Tuple tuple, int index) {
    if (tuple == null) {
      pointAtNothing();
    } else {
      point(tuple.bytes, tuple.start, tuple.end);
      skip(index);
    }
  }

  public final boolean hasMore() {
    return position < end;
  }

  /** The values that have not been read. */
  public final Tuple rest() {
    return new Tuple(bytes, position, end);
  }

  /** Moves past the next value if it is null, and says whether it was. */
  public final boolean skipNull() {
    if (position >= end) {
      return true;
    }
    int tag = bytes[position] & 0xFF;
    if (tag > Tag.PADDED_NULL) {
      return false;
    }
    position += 1 + tag * Long.BYTES;
    return true;
  }

  public final void skip() {
    if (position >= end) {
      return;
    }
    int tag = bytes[position++] & 0xFF;
    if (tag >= Tag.SHORT_BYTES) {
      position += tag - (tag >= Tag.SHORT_TEXT ? Tag.SHORT_TEXT : Tag.SHORT_BYTES);
    } else if (tag >= Tag.BYTES) {
      position += Integer.BYTES + Words.getInt(bytes, position);
    } else if (tag >= Tag.LONG || tag == Tag.PADDED_NULL) {
      position += Long.BYTES;
    } else if (tag >= Tag.INT) {
      position += Integer.BYTES;
    }
  }

  public final void skip(int values) {
    for (int i = 0; i < values && hasMore(); i++) {
      skip();
    }
  }

  public final int countRemaining() {
    int count = 0;
    for (; hasMore(); count++) {
      skip();
    }
    return count;
  }

  public final boolean readBoolean() {
    return expect(readValue(), Boolean.class, Kind.BOOLEAN);
  }

  public final int readInt() {
    return bytes[position] == Tag.INT ? narrow() : readNumber(Kind.INT).intValue();
  }

  public final long readLong() {
    return bytes[position] == Tag.LONG ? wide() : readNumber(Kind.LONG).longValue();
  }

  public final float readFloat() {
    return bytes[position] == Tag.FLOAT
        ? Float.intBitsToFloat(narrow())
        : readNumber(Kind.FLOAT).floatValue();
  }

  public final double readDouble() {
    return bytes[position] == Tag.DOUBLE
        ? Double.longBitsToDouble(wide())
        : readNumber(Kind.DOUBLE).doubleValue();
  }

  private Number readNumber(Kind kind) {
    return expect(readValue(), Number.class, kind);
  }

  private int narrow() {
    position += 1 + Integer.BYTES;
    return Words.getInt(bytes, position - Integer.BYTES);
  }

  private long wide() {
    position += 1 + Long.BYTES;
    return Words.getLong(bytes, position - Long.BYTES);
  }

  public final @Nullable Text readText() {
    if (skipNull()) {
      return null;
    }
    return readKey();
  }

  /** Reads a chararray that cannot be null, such as a map's key. */
  public final Text readKey() {
    int start = position + 1;
    int length = (bytes[position] & 0xFF) - Tag.SHORT_TEXT;
    if (length < 0) {
      return expect(readValue(), Text.class, Kind.CHARARRAY);
    }
    position = start + length;
    return new Text(bytes, start, position);
  }

  /** Reads a value that the schema says is of the kind. */
  public final @Nullable Object readValue(Kind kind) {
    return Values.expect(readValue(), kind);
  }

  public final @Nullable Object readValue() {
    if (skipNull()) {
      return null;
    }
    int tag = bytes[position] & 0xFF;
    int start = position + 1;
    skip();
    if (tag >= Tag.SHORT_BYTES) {
      return tag >= Tag.SHORT_TEXT
          ? new Text(bytes, start, position)
          : new Bytes(bytes, start, position);
    }
    return tag >= Tag.BYTES ? sized(tag, start + Integer.BYTES) : primitive(tag, start);
  }

  private Object primitive(int tag, int start) {
    return switch (tag) {
      case Tag.INT -> (Object) Words.getInt(bytes, start);
      case Tag.LONG -> (Object) Words.getLong(bytes, start);
      case Tag.FLOAT -> (Object) Float.intBitsToFloat(Words.getInt(bytes, start));
      case Tag.DOUBLE -> (Object) Double.longBitsToDouble(Words.getLong(bytes, start));
      default -> (Object) (tag == Tag.TRUE);
    };
  }

  private Object sized(int tag, int start) {
    return switch (tag) {
      case Tag.BYTES -> new Bytes(bytes, start, position);
      case Tag.TEXT -> new Text(bytes, start, position);
      case Tag.TUPLE -> new Tuple(bytes, start, position);
      case Tag.MAP -> new PigMap(bytes, start, position);
      case Tag.BAG ->
          new Bag(null, bytes, start + Integer.BYTES, position, Words.getInt(bytes, start));
      case Tag.LARGE_BAG -> SpillSpace.current().largeBags().named(bytes, start);
      case Tag.DATETIME ->
          new DateTime(
              Words.getLong(bytes, start), Offsets.zone(Words.getInt(bytes, start + Long.BYTES)));
      case Tag.BIGINTEGER -> digits(start);
      default -> new BigDecimal(digits(start + Integer.BYTES), Words.getInt(bytes, start));
    };
  }

  private BigInteger digits(int start) {
    return new BigInteger(bytes, start, position - start);
  }

  private static <T> T expect(@Nullable Object value, Class<T> type, Kind kind) {
    if (!type.isInstance(value)) {
      throw Values.mismatch(value, kind);
    }
    return type.cast(value);
  }
}
