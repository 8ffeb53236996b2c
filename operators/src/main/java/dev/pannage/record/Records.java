package dev.pannage.record;

import dev.pannage.data.RowReader;
import dev.pannage.data.Words;
import java.util.Arrays;

/**
 * The layout of what is exchanged, hashed and sorted. Records stand one after another.
 *
 * <pre>
 * int    length of the whole record
 * int    length of the key
 * short  channel: which of its operator's inputs or parts the record belongs to
 *        its top bit says that the key is lossy, and a tuple of its exact values follows it
 * key    bytes that compare, unsigned, as the values do; see {@link KeyWriter}
 * row    the payload, in the layout of {@link Tag}
 * </pre>
 */
public final class Records {
  public static final int KEY_LENGTH = 4;
  static final int CHANNEL = 8;
  public static final int HEADER = 10;

  private Records() {}

  public static int end(byte[] bytes, int record) {
    return record + Words.getInt(bytes, record);
  }

  /** Where the key ends and the payload starts. */
  public static int keyEnd(byte[] bytes, int record) {
    return record + HEADER + Words.getInt(bytes, record + KEY_LENGTH);
  }

  public static int channel(byte[] bytes, int record) {
    return (bytes[record + CHANNEL] & 0xFF) | (bytes[record + CHANNEL + 1] & 0x7F) << 8;
  }

  static boolean hasExactKey(byte[] bytes, int record) {
    return bytes[record + CHANNEL + 1] < 0;
  }

  /** Like {@link #pointAtPayload}, for a record that may have an exact key. */
  public static void pointPastKey(byte[] bytes, int record, RowReader reader) {
    pointAtPayload(bytes, record, reader);
    if (hasExactKey(bytes, record)) {
      reader.skip();
    }
  }

  /** The top bits choose a task, and the lower half serves within the task. */
  public static long hash(byte[] bytes, int record) {
    return Words.hash(bytes, record + HEADER, keyEnd(bytes, record));
  }

  /** Eight bytes of the key from an offset on, big-endian and padded with zeros. */
  public static long keyWord(byte[] bytes, int record, int offset) {
    int start = record + HEADER + offset;
    int end = keyEnd(bytes, record);
    return start < end ? Long.reverseBytes(Words.first(bytes, start, end)) : 0;
  }

  public static int compareKeys(byte[] left, int leftRecord, byte[] right, int rightRecord) {
    return Arrays.compareUnsigned(
        left,
        leftRecord + HEADER,
        keyEnd(left, leftRecord),
        right,
        rightRecord + HEADER,
        keyEnd(right, rightRecord));
  }

  public static void pointAtPayload(byte[] bytes, int record, RowReader reader) {
    reader.point(bytes, keyEnd(bytes, record), end(bytes, record));
  }
}
