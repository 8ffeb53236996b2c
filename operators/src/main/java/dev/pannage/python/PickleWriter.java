package dev.pannage.python;

import dev.pannage.data.Bag;
import dev.pannage.data.Buffer;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.data.Words;
import java.math.BigInteger;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Writes a list in Python's pickle format, which Python reads at the speed of C. */
final class PickleWriter extends Buffer {
  private static final int PROTOCOL = 0x80;
  private static final int VERSION = 5;
  private static final int MARK = '(';
  private static final int TUPLE = 't';
  private static final int LIST = 'l';
  private static final int DICT = 'd';
  private static final int STOP = '.';
  private static final int NONE = 'N';
  private static final int TRUE = 0x88;
  private static final int FALSE = 0x89;
  private static final int INT = 'J';
  private static final int SHORT_LONG = 0x8a;
  private static final int LONG = 0x8b;
  private static final int FLOAT = 'G';
  private static final int TEXT = 'X';
  private static final int BYTEARRAY = 0x96;
  private static final int CALL = 'R';

  /** Pushes the controller's function that makes a datetime. */
  private static final Text MOMENT = Text.of("c__main__\nmoment\n");

  /** Starts a list, after room for its length in bytes. */
  void begin() {
    clear();
    putInt(0);
    put(PROTOCOL);
    put(VERSION);
    put(MARK);
  }

  void end() {
    put(LIST);
    put(STOP);
    Words.putInt(bytes, 0, size - Integer.BYTES);
  }

  void write(@Nullable Object value) {
    if (value == null) {
      put(NONE);
      return;
    }
    switch (Values.kindOf(value)) {
      case CHARARRAY -> {
        put(TEXT);
        putInt(((Text) value).length());
        put((Text) value);
      }
      case BYTEARRAY -> {
        put(BYTEARRAY);
        putLong(((Bytes) value).length());
        put((Bytes) value);
      }
      case BOOLEAN -> put((Boolean) value ? TRUE : FALSE);
      case INT -> {
        put(INT);
        putInt((Integer) value);
      }
      case LONG -> {
        put(SHORT_LONG);
        put(Long.BYTES);
        putLong((Long) value);
      }
      case DOUBLE -> writeFloat((Double) value);
      // Pig sends digits, so the float 1.1 arrives as the double 1.1.
      case FLOAT, BIGDECIMAL -> writeFloat(Double.parseDouble(value.toString()));
      case BIGINTEGER -> writeDigits(((BigInteger) value).toByteArray());
      case DATETIME -> writeMoment((DateTime) value);
      case TUPLE -> writeTuple(((Tuple) value).reader());
      case BAG -> {
        put(MARK);
        for (Bag.Cursor rows = ((Bag) value).cursor(); rows.next(); ) {
          writeTuple(rows);
        }
        put(LIST);
      }
      default -> writeMap((PigMap) value);
    }
  }

  private void writeFloat(double value) {
    put(FLOAT);
    putLong(Long.reverseBytes(Double.doubleToLongBits(value)));
  }

  private void writeDigits(byte[] bigEndian) {
    put(LONG);
    putInt(bigEndian.length);
    for (int i = bigEndian.length - 1; i >= 0; i--) {
      put(bigEndian[i]);
    }
  }

  private void writeMoment(DateTime time) {
    put(MOMENT);
    write(Tuple.of(time.getMillis(), time.getZone().getOffset(time.getMillis())));
    put(CALL);
  }

  private void writeTuple(RowReader members) {
    put(MARK);
    while (members.hasMore()) {
      write(members.readValue());
    }
    put(TUPLE);
  }

  private void writeMap(PigMap map) {
    put(MARK);
    map.toHashMap()
        .forEach(
            (key, value) -> {
              write(Text.of(key));
              write(value);
            });
    put(DICT);
  }
}
