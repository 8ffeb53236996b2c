package dev.pannage.bin;

import dev.pannage.data.RowBuffer;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Tag;
import dev.pannage.data.Text;
import dev.pannage.data.Words;
import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;

/** Reads the rows whose marks start in a range of a BinStorage file. */
final class BinReader implements ChunkReader {
  private static final int MAX_DEPTH = 500;

  /** Bytes that are no BinStorage, unlike a failure of the file system. */
  private static final class Corrupt extends IOException {
    private static final long serialVersionUID = 1L;

    Corrupt(long position) {
      super("it is corrupt, or no BinStorage file, near byte " + position);
    }
  }

  private final InputStream in;
  private final long to;

  /** The file from {@link #offset} on. The current row stays in it until it has been read. */
  private ByteBuffer held;

  private long offset;
  private int rowStart;
  private boolean inStep;

  /** The stream is at the byte {@code from}. */
  BinReader(InputStream in, long from, long to) {
    this.in = in;
    this.to = to;
    offset = from;
    inStep = from == 0;
    held = ByteBuffer.allocate(64 << 10).limit(0);
  }

  BinReader(byte[] rows) {
    in = InputStream.nullInputStream();
    to = rows.length;
    held = ByteBuffer.wrap(rows);
  }

  void readAll(Chunk chunk) throws IOException {
    while (position() < to) {
      readRow(chunk);
    }
  }

  @Override
  public long position() {
    return offset + held.position();
  }

  @Override
  public boolean read(Chunk chunk) throws IOException {
    while (!chunk.isFull() && position() < to) {
      rowStart = held.position();
      if (!has(1)) {
        break;
      }
      if (inStep) {
        readRow(chunk);
      } else {
        inStep = tryRow(chunk);
      }
    }
    if (chunk.size > 0 && position() >= to) {
      checkNextRow();
    }
    return chunk.size > 0;
  }

  /** A value can look like a mark, so a range starts only at a whole row that a mark follows. */
  private boolean tryRow(Chunk chunk) throws IOException {
    try {
      if (isAtMark()) {
        readRow(chunk);
        requireMarkOrEnd();
        return true;
      }
    } catch (Corrupt | EOFException e) {
      chunk.emptied();
    }
    held.position(rowStart + 1);
    return false;
  }

  /** The next range would pass over its first row if that were corrupt. */
  private void checkNextRow() throws IOException {
    rowStart = held.position();
    if (has(1)) {
      readRow(new RowBuffer());
      requireMarkOrEnd();
      held.position(rowStart);
    }
  }

  private boolean isAtMark() throws IOException {
    return has(Integer.BYTES) && held.getInt(held.position()) == BinCode.ROW;
  }

  private void requireMarkOrEnd() throws IOException {
    require(!has(1) || isAtMark());
  }

  private void readRow(RowBuffer out) throws IOException {
    require(take(Integer.BYTES).getInt() == BinCode.ROW);
    out.beginRow();
    readMembers(out, 0);
    out.endRow();
  }

  private void readMembers(RowWriter out, int depth) throws IOException {
    for (int left = readSize(); left > 0; left--) {
      readValue(out, depth);
    }
  }

  private void readValue(RowWriter out, int depth) throws IOException {
    int code = take(1).get();
    switch (code) {
      case BinCode.NULL -> out.writeNull();
      case BinCode.BOOLEAN -> out.writeBoolean(take(1).get() != 0);
      case BinCode.INT -> out.writeInt(take(Integer.BYTES).getInt());
      case BinCode.LONG -> out.writeLong(take(Long.BYTES).getLong());
      case BinCode.FLOAT -> out.writeFloat(take(Float.BYTES).getFloat());
      case BinCode.DOUBLE -> out.writeDouble(take(Double.BYTES).getDouble());
      case BinCode.TEXT, BinCode.LONG_TEXT -> readText(code, out);
      case BinCode.BYTES -> {
        int start = pass(readSize());
        out.writeBytes(held.array(), start, held.position());
      }
      case BinCode.TUPLE, BinCode.MAP, BinCode.BAG -> readNested(code, out, depth + 1);
      default -> out.writeValue(readObject(code));
    }
  }

  private void readText(int code, RowWriter out) throws IOException {
    require(code == BinCode.TEXT || code == BinCode.LONG_TEXT);
    int start = pass(code == BinCode.TEXT ? take(Character.BYTES).getChar() : readSize());
    require(Text.isValid(held.array(), start, held.position()));
    out.writeText(held.array(), start, held.position());
  }

  private Object readObject(int code) throws IOException {
    try {
      if (code == BinCode.DATETIME) {
        long millis = take(Long.BYTES).getLong();
        int minutes = take(Short.BYTES).getShort();
        return new DateTime(
            millis, DateTimeZone.forOffsetMillis(minutes * BinCode.MILLIS_PER_MINUTE));
      }
      require(code == BinCode.BIGINTEGER || code == BinCode.BIGDECIMAL);
      int length = readSize();
      int start = pass(length);
      return code == BinCode.BIGINTEGER
          ? new BigInteger(held.array(), start, length)
          : new BigDecimal(new String(held.array(), start, length, StandardCharsets.UTF_8));
    } catch (IllegalArgumentException e) {
      throw new Corrupt(position());
    }
  }

  private void readNested(int code, RowWriter out, int depth) throws IOException {
    require(depth < MAX_DEPTH);
    int content =
        out.begin(code == BinCode.TUPLE ? Tag.TUPLE : code == BinCode.MAP ? Tag.MAP : Tag.BAG);
    if (code == BinCode.TUPLE) {
      readMembers(out, depth);
    } else if (code == BinCode.MAP) {
      for (int left = readSize(); left > 0; left--) {
        readText(take(1).get(), out);
        readValue(out, depth);
      }
    } else {
      require(readSize() == 0);
      int rows = readSize();
      out.putInt(rows);
      for (; rows > 0; rows--) {
        require(take(1).get() == BinCode.TUPLE);
        int start = out.size;
        out.putInt(0);
        readMembers(out, depth);
        Words.putInt(out.bytes, start, out.size - start);
      }
    }
    out.end(content);
  }

  private int readSize() throws IOException {
    int size = take(Integer.BYTES).getInt();
    require(size >= 0);
    return size;
  }

  /** Moves past some bytes, and returns where they start in what is held. */
  private int pass(int count) throws IOException {
    int start = take(count).position();
    held.position(start + count);
    return start;
  }

  private void require(boolean condition) throws Corrupt {
    if (!condition) {
      throw new Corrupt(position());
    }
  }

  /** What is held, with at least so many bytes to read. */
  private ByteBuffer take(int count) throws IOException {
    if (!has(count)) {
      throw new EOFException();
    }
    return held;
  }

  private boolean has(int count) throws IOException {
    return held.remaining() >= count || fill(count);
  }

  /**
   * Grows only as bytes arrive, so that a corrupt length claims no more memory than the file has.
   */
  private boolean fill(int count) throws IOException {
    int read = held.position() - rowStart;
    held.position(rowStart).compact();
    offset += rowStart;
    rowStart = 0;
    int size = 0;
    while (size >= 0 && held.position() - read < count) {
      if (!held.hasRemaining()) {
        require(held.capacity() < 1 << 30);
        held = ByteBuffer.allocate(2 * held.capacity()).put(held.flip());
      }
      size = in.read(held.array(), held.position(), held.remaining());
      held.position(held.position() + Math.max(0, size));
    }
    held.flip().position(read);
    return size >= 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
