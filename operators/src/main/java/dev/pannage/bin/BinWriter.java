package dev.pannage.bin;

import dev.pannage.data.Bag;
import dev.pannage.data.Buffer;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowCursor;
import dev.pannage.data.RowReader;
import dev.pannage.data.Slice;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.data.Words;
import dev.pannage.exchange.Block;
import dev.pannage.io.PartWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Writes rows in the layout that {@link BinCode} describes. */
final class BinWriter implements PartWriter {
  private static final int MAX_SHORT_TEXT = 0xFFFF - 1;

  private final OutputStream out;
  private final RowCursor row = new RowCursor();
  private final Buffer bytes = new Buffer();

  BinWriter(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(Block block) throws IOException {
    bytes.clear();
    for (row.pointAtRows(block.bytes, block.size); row.next(); ) {
      bytes.putInt(Integer.reverseBytes(BinCode.ROW));
      writeCounted(row, 1);
    }
    out.write(bytes.bytes, 0, bytes.size);
  }

  /** Writes the remaining values after the number of entries that they make. */
  private void writeCounted(RowReader values, int perEntry) {
    int countAt = bytes.size;
    int count = 0;
    for (bytes.putInt(0); values.hasMore(); count++) {
      writeValue(values.readValue());
    }
    Words.putInt(bytes.bytes, countAt, Integer.reverseBytes(count / perEntry));
  }

  private void writeValue(@Nullable Object value) {
    if (value == null) {
      bytes.put(BinCode.NULL);
      return;
    }
    switch (Values.kindOf(value)) {
      case BOOLEAN -> {
        bytes.put(BinCode.BOOLEAN);
        bytes.put((Boolean) value ? 1 : 0);
      }
      case INT -> writeInt(BinCode.INT, (Integer) value);
      case FLOAT -> writeInt(BinCode.FLOAT, Float.floatToIntBits((Float) value));
      case LONG -> writeLong(BinCode.LONG, (Long) value);
      case DOUBLE -> writeLong(BinCode.DOUBLE, Double.doubleToLongBits((Double) value));
      case DATETIME -> {
        DateTime time = (DateTime) value;
        writeLong(BinCode.DATETIME, time.getMillis());
        putShort(time.getZone().getOffset(time) / BinCode.MILLIS_PER_MINUTE);
      }
      case CHARARRAY -> writeText((Text) value);
      case BIGINTEGER -> {
        byte[] digits = ((BigInteger) value).toByteArray();
        writeSized(BinCode.BIGINTEGER, new Bytes(digits, 0, digits.length));
      }
      case BIGDECIMAL -> writeSized(BinCode.BIGDECIMAL, Text.of(value.toString()));
      case MAP -> {
        bytes.put(BinCode.MAP);
        writeCounted(((PigMap) value).reader(), 2);
      }
      case TUPLE -> writeTuple(((Tuple) value).reader());
      case BAG -> {
        writeLong(BinCode.BAG, ((Bag) value).size());
        for (Bag.Cursor rows = ((Bag) value).cursor(); rows.next(); ) {
          writeTuple(rows);
        }
      }
      default -> writeSized(BinCode.BYTES, (Bytes) value);
    }
  }

  private void writeTuple(RowReader members) {
    bytes.put(BinCode.TUPLE);
    writeCounted(members, 1);
  }

  private void writeText(Text text) {
    if (text.length() > MAX_SHORT_TEXT) {
      writeSized(BinCode.LONG_TEXT, text);
    } else {
      bytes.put(BinCode.TEXT);
      putShort(text.length());
      bytes.put(text);
    }
  }

  private void writeSized(int code, Slice content) {
    writeInt(code, content.length());
    bytes.put(content);
  }

  private void writeInt(int code, int value) {
    bytes.put(code);
    bytes.putInt(Integer.reverseBytes(value));
  }

  private void writeLong(int code, long value) {
    bytes.put(code);
    bytes.putLong(Long.reverseBytes(value));
  }

  private void putShort(int value) {
    bytes.put(value >> Byte.SIZE);
    bytes.put(value);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
