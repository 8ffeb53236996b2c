package dev.pannage.cast;

import dev.pannage.data.Bag;
import dev.pannage.data.Buffer;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.Slice;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Words;
import org.jspecify.annotations.Nullable;

/** Prints values as Pig does. Null prints as nothing. */
public class TextWriter extends Buffer {
  private static final int MAX_LONG_LENGTH = 20;
  private static final int MAX_SHOWN = 200;
  private static final long EIGHT_DIGITS = 100_000_000L;

  /** A value of any type as the text that STORE would write for it. */
  public static Text toText(Object value) {
    if (value instanceof Text text) {
      return text;
    }
    TextWriter writer = new TextWriter();
    writer.writeValue(value);
    return new Text(writer.bytes, 0, writer.size);
  }

  /** As much of a value as an error message can show. */
  public static String excerpt(@Nullable Object value) {
    if (value instanceof Bag bag && bag.byteSize() > MAX_SHOWN) {
      return "{" + bag.size() + " tuples}";
    }
    TextWriter start =
        new TextWriter() {
          @Override
          protected void afterBagRow() {
            size = Math.min(size, 4 * (MAX_SHOWN + 1));
          }
        };
    start.writeValue(value == null ? Text.of("null") : value);
    String text = new Text(start.bytes, 0, start.size).toString().replaceAll("\\p{Cc}", "?");
    return text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
  }

  public final void writeNull() {}

  public final void writeBoolean(boolean value) {
    writeAscii(Boolean.toString(value));
  }

  public final void writeInt(int value) {
    writeLong(value);
  }

  public final void writeLong(long value) {
    if (value == Long.MIN_VALUE) {
      writeAscii(Long.toString(value));
      return;
    }
    reserve(MAX_LONG_LENGTH + Long.BYTES);
    if (value < 0) {
      bytes[size++] = '-';
    }
    writeDigits(Math.abs(value));
  }

  private void writeDigits(long value) {
    long digits = eightDigits(value % EIGHT_DIGITS);
    int zeros = 0;
    if (value >= EIGHT_DIGITS) {
      writeDigits(value / EIGHT_DIGITS);
    } else {
      zeros = Math.min(Long.numberOfTrailingZeros(digits) >>> 3, Long.BYTES - 1);
    }
    Words.putLong(bytes, size, (digits + '0' * Words.ONES) >>> (zeros << 3));
    size += Long.BYTES - zeros;
  }

  /** The decimal digits of a number below 10^8, one in each byte, the first in the lowest. */
  private static long eightDigits(long value) {
    long quads = (value / 10_000) | ((value % 10_000) << 32);
    long highPairs = ((quads * 10_486) >>> 20) & 0x7F0000007FL;
    long pairs = highPairs | ((quads - 100 * highPairs) << 16);
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | ((pairs - 10 * tens) << 8);
  }

  public final void writeFloat(float value) {
    writeAscii(Float.toString(value));
  }

  /** Prints what {@link Double#toString} does, and is far quicker for up to eight decimals. */
  public final void writeDouble(double value) {
    double magnitude = Math.abs(value);
    long scaled = (long) (magnitude * EIGHT_DIGITS + 0.5);
    if (magnitude < 1e-3 || magnitude >= 1e7 || (double) scaled / EIGHT_DIGITS != magnitude) {
      writeAscii(Double.toString(value));
      return;
    }
    reserve(MAX_LONG_LENGTH + Long.BYTES);
    if (value < 0) {
      bytes[size++] = '-';
    }
    writeDigits(scaled / EIGHT_DIGITS);
    bytes[size++] = '.';
    long decimals = eightDigits(scaled % EIGHT_DIGITS);
    Words.putLong(bytes, size, decimals + '0' * Words.ONES);
    size += Math.max(1, Long.BYTES - (Long.numberOfLeadingZeros(decimals) >>> 3));
  }

  private void writeAscii(String text) {
    reserve(text.length());
    for (int i = 0; i < text.length(); i++) {
      bytes[size++] = (byte) text.charAt(i);
    }
  }

  public final void writeText(@Nullable Text text) {
    if (text != null) {
      put(text);
    }
  }

  public final void writeValue(@Nullable Object value) {
    if (value instanceof Text || value instanceof Bytes) {
      put((Slice) value);
    } else if (value instanceof Integer || value instanceof Long) {
      writeLong(((Number) value).longValue());
    } else if (value instanceof Double real) {
      writeDouble(real);
    } else if (value instanceof Tuple tuple) {
      writeTuple(tuple.reader());
    } else if (value instanceof Bag bag) {
      writeBag(bag);
    } else if (value instanceof PigMap map) {
      writeMap(map);
    } else if (value != null) {
      writeAscii(value.toString());
    }
  }

  /** Prints the remaining values of a row with a delimiter between them. */
  public final void writeJoined(RowReader row, int delimiter) {
    while (row.hasMore()) {
      writeValue(row.readValue());
      if (row.hasMore()) {
        put(delimiter);
      }
    }
  }

  private void writeTuple(RowReader members) {
    put('(');
    writeJoined(members, ',');
    put(')');
  }

  private void writeBag(Bag bag) {
    put('{');
    Bag.Cursor rows = bag.cursor();
    for (boolean first = true; rows.next(); first = false) {
      if (!first) {
        put(',');
      }
      writeTuple(rows);
      afterBagRow();
    }
    put('}');
  }

  /** A chance to pass on what has been printed of a bag that may not fit in memory. */
  protected void afterBagRow() {}

  private void writeMap(PigMap map) {
    put('[');
    for (RowReader entries = map.inPigOrder().reader(); entries.hasMore(); ) {
      put(entries.readKey());
      put('#');
      writeValue(entries.readValue());
      if (entries.hasMore()) {
        put(',');
      }
    }
    put(']');
  }
}
