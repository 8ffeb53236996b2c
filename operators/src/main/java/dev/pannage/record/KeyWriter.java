package dev.pannage.record;

import dev.pannage.data.Bag;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.data.Words;
import dev.pannage.type.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/**
 * Appends values as bytes that compare as the values do. No key is a prefix of another.
 *
 * <pre>
 * every value         the ordinal of its {@link Kind}, and then:
 * boolean             1 byte
 * other primitives    big-endian, with the bits flipped that make them compare unsigned
 * text and bytes      0 as 1 1, 1 as 1 2, other bytes as they are; then 0
 * tuple               its size, then its members
 * map and bag         as the tuple of their sorted members
 * datetime            its milliseconds
 * big numbers         sign, exponent, digits
 * </pre>
 *
 * The last three lose something, such as a time zone, so {@link KeyReader} cannot restore them.
 */
@SuppressWarnings("EnumOrdinal") // Kinds are declared in sort order, which savepoints rely on too.
public class KeyWriter extends RowWriter {
  static final int ESCAPE = 1;

  /** Whether the key holds a null, at any depth. */
  public boolean sawNull;

  /** Whether the key holds a value that cannot be read back from it. */
  public boolean lossy;

  /** Whether text is to compare as Java's strings do, and not by code point. */
  public boolean utf16;

  public final void keyNull() {
    put(Kind.NULL.ordinal());
    sawNull = true;
  }

  public final void keyBoolean(boolean value) {
    put(Kind.BOOLEAN.ordinal());
    put(value ? 1 : 0);
  }

  public final void keyInt(int value) {
    narrow(Kind.INT, value);
  }

  public final void keyLong(long value) {
    wide(Kind.LONG, value);
  }

  public final void keyFloat(float value) {
    narrow(Kind.FLOAT, flipNegative(Float.floatToIntBits(value)));
  }

  public final void keyDouble(double value) {
    wide(Kind.DOUBLE, flipNegative(Double.doubleToLongBits(value)));
  }

  static int flipNegative(int bits) {
    return bits ^ (bits >> 31 >>> 1);
  }

  static long flipNegative(long bits) {
    return bits ^ (bits >> 63 >>> 1);
  }

  private void narrow(Kind kind, int value) {
    put(kind.ordinal());
    putInt(Integer.reverseBytes(value ^ Integer.MIN_VALUE));
  }

  private void wide(Kind kind, long value) {
    put(kind.ordinal());
    putLong(Long.reverseBytes(value ^ Long.MIN_VALUE));
  }

  public final void keyText(Text text) {
    string(Kind.CHARARRAY, text.bytes, text.start, text.end, utf16);
  }

  private void string(Kind kind, byte[] source, int start, int end, boolean asUtf16) {
    reserve(end - start + 2 + Long.BYTES);
    byte[] target = bytes;
    target[size] = (byte) kind.ordinal();
    int shift = size + 1 - start;
    long special = 0;
    for (int at = start; at < end; at += Long.BYTES) {
      long word = Words.first(source, at, end);
      Words.putLong(target, at + shift, word);
      long padded = end - at < Long.BYTES ? word | (2 * Words.ONES) << ((end - at) << 3) : word;
      special |= ((padded - 2 * Words.ONES) & ~padded) | (asUtf16 ? word : 0);
    }
    if ((special & Words.HIGH_BITS) == 0) {
      target[end + shift] = 0;
      size = end + shift + 1;
    } else {
      size++;
      escape(source, start, end, asUtf16);
    }
  }

  private void escape(byte[] source, int start, int end, boolean asUtf16) {
    for (int at = start; at < end; at++) {
      int next = asUtf16 ? Text.utf16Rank(source[at]) : source[at] & 0xFF;
      if (next <= ESCAPE) {
        put(ESCAPE);
        next++;
      }
      put(next);
    }
    put(0);
  }

  public final void keyValue(@Nullable Object value) {
    if (value instanceof Bytes raw) {
      string(Kind.BYTEARRAY, raw.bytes, raw.start, raw.end, false);
    } else if (value == null) {
      keyNull();
    } else {
      keyOther(value);
    }
  }

  private void keyOther(Object value) {
    Kind kind = Values.kindOf(value);
    switch (kind) {
      case BOOLEAN -> keyBoolean((Boolean) value);
      case INT -> keyInt((Integer) value);
      case LONG -> keyLong((Long) value);
      case FLOAT -> keyFloat((Float) value);
      case DOUBLE -> keyDouble((Double) value);
      case CHARARRAY -> keyText((Text) value);
      case TUPLE -> members(kind, (Tuple) value);
      default -> keyLossy(kind, value);
    }
  }

  private void keyLossy(Kind kind, Object value) {
    lossy = true;
    boolean sawNullBefore = sawNull;
    switch (kind) {
      case MAP -> members(kind, Values.sortedMembers((PigMap) value));
      case BAG -> members(kind, Values.sortedMembers((Bag) value));
      case DATETIME -> wide(kind, ((DateTime) value).getMillis());
      case BIGINTEGER -> decimal(kind, new BigDecimal((BigInteger) value));
      default -> decimal(kind, (BigDecimal) value);
    }
    sawNull = sawNullBefore;
  }

  private void members(Kind kind, Tuple tuple) {
    narrow(kind, tuple.size());
    for (RowReader members = tuple.reader(); members.hasMore(); ) {
      keyValue(members.readValue());
    }
  }

  private void decimal(Kind kind, BigDecimal number) {
    put(kind.ordinal());
    put(number.signum() + 1);
    int magnitude = size;
    BigDecimal stripped = number.abs().stripTrailingZeros();
    keyLong((long) stripped.precision() - stripped.scale());
    keyText(Text.of(stripped.unscaledValue().toString()));
    if (number.signum() < 0) {
      invertFrom(magnitude);
    }
  }

  /** Reverses the order of what was written since the position. */
  public final void invertFrom(int start) {
    for (int at = start; at < size; at++) {
      bytes[at] = (byte) ~bytes[at];
    }
  }
}
