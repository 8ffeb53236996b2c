package dev.pannage.container;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowBuffer;
import dev.pannage.data.RowReader;
import dev.pannage.data.Tag;
import dev.pannage.data.Text;
import dev.pannage.data.Words;
import java.util.Arrays;

/**
 * The rows that a {@link Container} has decoded. A datetime is written as its milliseconds, since
 * only the task knows the time zone: the {@link ContainerScanner} casts it.
 */
public final class Decoded extends RowBuffer {
  /** Set if any other value may not be of its field's type yet. */
  public boolean needsCast;

  private final RowReader entries = new RowReader();
  private long[] keyHashes = new long[16];

  /** Writes a chararray. If it is not UTF-8 it stays bytes, for the cast to repair and report. */
  public void writeUtf8(byte[] source, int start, int end) {
    if (isUtf8(source, start, end)) {
      writeText(source, start, end);
    } else {
      writeBytes(source, start, end);
      needsCast = true;
    }
  }

  private static boolean isUtf8(byte[] source, int start, int end) {
    return Words.isAscii(source, start, end)
        || repaired(source, start, end).sameBytes(new Text(source, start, end));
  }

  private static Text repaired(byte[] source, int start, int end) {
    return Text.of(new Bytes(source, start, end).toString());
  }

  /** Opens a bag; pass the result to {@link #endBag}. */
  public int beginBag() {
    int bag = begin(Tag.BAG);
    putInt(0);
    return bag;
  }

  /** Opens a row of a bag; pass the result to {@link #endBagRow}. */
  public int beginBagRow() {
    putInt(0);
    return size - Integer.BYTES;
  }

  public void endBagRow(int row) {
    Words.putInt(bytes, row, size - row);
  }

  public void endBag(int bag, int count) {
    Words.putInt(bytes, bag, count);
    end(bag);
  }

  /** Turns the last value, which starts at the position, into a map's key; false if it is null. */
  public boolean makeKey(int position) {
    entries.point(bytes, position, size);
    Object key = entries.readValue();
    if (!(key instanceof Text)) {
      Text text = key == null ? null : Text.of(TextWriter.toText(key).toString());
      size = position;
      if (text != null) {
        writeText(text);
      }
    }
    return key != null;
  }

  /** Closes a map that {@link #begin} opened. Of keys that repeat, the last one counts. */
  public void endMap(int map) {
    if (mayRepeatKeys(map)) {
      PigMap distinct = PigMap.of(new PigMap(bytes, map, size).toHashMap());
      size = map;
      put(distinct);
    }
    end(map);
  }

  private boolean mayRepeatKeys(int map) {
    int count = 0;
    for (entries.point(bytes, map, size); entries.hasMore(); entries.skip()) {
      if (count == keyHashes.length) {
        keyHashes = Arrays.copyOf(keyHashes, 2 * count);
      }
      int key = entries.position;
      entries.skip();
      keyHashes[count++] = Words.hash(bytes, key, entries.position);
    }
    Arrays.sort(keyHashes, 0, count);
    for (int i = 1; i < count; i++) {
      if (keyHashes[i] == keyHashes[i - 1]) {
        return true;
      }
    }
    return false;
  }
}
