package dev.pannage.record;

import dev.pannage.data.Buffer;
import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Tag;
import dev.pannage.data.Tuple;
import dev.pannage.data.Words;
import dev.pannage.type.Kind;

/** Turns an ascending key back into a row. */
public final class KeyReader {
  private static final Kind[] KINDS = Kind.values();

  private final RowWriter row = new RowWriter();
  private final RowReader reader = new RowReader();
  private final Buffer unescaped = new Buffer();
  private byte[] key = {};
  private int at;

  /** The first values of a record's key, which stay valid until the next call. */
  public RowReader read(byte[] bytes, int record, int values) {
    row.clear();
    if (Records.hasExactKey(bytes, record)) {
      Records.pointAtPayload(bytes, record, reader);
      row.writeMembers((Tuple) reader.readValue());
    } else {
      key = bytes;
      at = record + Records.HEADER;
      values(values);
    }
    reader.point(row.bytes, 0, row.size);
    return reader;
  }

  private void values(int count) {
    for (int i = 0; i < count; i++) {
      Kind kind = KINDS[key[at++]];
      switch (kind) {
        case NULL -> row.writeNull();
        case BOOLEAN -> row.writeBoolean(key[at++] != 0);
        case INT -> row.writeInt(narrow());
        case LONG -> row.writeLong(wide());
        case FLOAT -> row.writeFloat(Float.intBitsToFloat(KeyWriter.flipNegative(narrow())));
        case DOUBLE -> row.writeDouble(Double.longBitsToDouble(KeyWriter.flipNegative(wide())));
        case CHARARRAY, BYTEARRAY -> string(kind);
        case TUPLE -> {
          int content = row.begin(Tag.TUPLE);
          values(narrow());
          row.end(content);
        }
        default -> throw new IllegalStateException("a " + kind + " cannot be read from a key");
      }
    }
  }

  private int narrow() {
    at += Integer.BYTES;
    return Integer.reverseBytes(Words.getInt(key, at - Integer.BYTES)) ^ Integer.MIN_VALUE;
  }

  private long wide() {
    at += Long.BYTES;
    return Long.reverseBytes(Words.getLong(key, at - Long.BYTES)) ^ Long.MIN_VALUE;
  }

  private void string(Kind kind) {
    byte[] source = key;
    int start = at;
    int end = nextSpecial(source, start);
    if (source[end] == 0) {
      at = end + 1;
    } else {
      unescape();
      source = unescaped.bytes;
      start = 0;
      end = unescaped.size;
    }
    if (kind == Kind.CHARARRAY) {
      row.writeText(source, start, end);
    } else {
      row.writeBytes(source, start, end);
    }
  }

  /** Where the next terminator or escape is. */
  private static int nextSpecial(byte[] bytes, int start) {
    for (int from = start; ; from += Long.BYTES) {
      long word = Words.first(bytes, from, bytes.length);
      long special = (word - 2 * Words.ONES) & ~word & Words.HIGH_BITS;
      if (special != 0) {
        return from + (Long.numberOfTrailingZeros(special) >>> 3);
      }
    }
  }

  private void unescape() {
    unescaped.clear();
    for (byte next = key[at++]; next != 0; next = key[at++]) {
      unescaped.put(next == KeyWriter.ESCAPE ? key[at++] - 1 : next);
    }
  }
}
