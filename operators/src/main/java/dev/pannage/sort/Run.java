package dev.pannage.sort;

import dev.pannage.data.Buffer;
import dev.pannage.record.Records;
import java.util.Arrays;

/**
 * The records that are sorted at once, on the heap and largely in the CPU's cache.
 *
 * <p>An entry holds five bytes of a key above the record's offset, so sorting entries is stable.
 * Entries that tie are sorted again on the first five bytes in which their keys differ.
 */
final class Run extends RecordCursor {
  private static final int OFFSET_BITS = 24;
  private static final long OFFSET_MASK = (1L << OFFSET_BITS) - 1;
  private static final int KEY_BYTES = 5;
  private static final int INSERTION_LIMIT = 40;
  private static final int LOOK_AHEAD = 64;
  private static final int TOUCHED_BYTES = 56;

  private final Buffer records = new Buffer();
  private final int[] counts = new int[256];
  private final boolean byHash;
  private long[] entries = new long[16];
  private long[] spare = {};
  private int count;
  private int position;

  Run(boolean byHash) {
    this.byHash = byHash;
  }

  int count() {
    return count;
  }

  int byteSize() {
    return records.size;
  }

  void clear() {
    records.clear();
    count = 0;
  }

  /** Adds records, which must all start within the first 16 MB of the run. */
  void add(byte[] source, int start, int end) {
    int at = records.size;
    records.put(source, start, end);
    for (; at < records.size; at = Records.end(records.bytes, at)) {
      if (count == entries.length) {
        entries = Arrays.copyOf(entries, 2 * count);
      }
      entries[count++] = byHash ? hashPrefix(records.bytes, at) | at : at;
    }
  }

  /** The bits of the hash that neither routing nor partitioning has used up. */
  static long hashPrefix(byte[] bytes, int record) {
    return (Records.hash(bytes, record) >>> 8 & 0xFFFFFF) << 40;
  }

  /** Sorts, and puts the cursor before the first record. */
  void sort(long limit) {
    bytes = records.bytes;
    position = 0;
    if (byHash) {
      sortEntries(0, count, 0);
    } else if (count > 1) {
      refine(0, count, 0);
    }
    count = (int) Math.min(count, limit);
  }

  /** Sorts entries whose keys agree before the depth. */
  private void refine(int from, int to, int depth) {
    int differsAt = firstDifference(from, to, depth);
    if (differsAt < 0) {
      return;
    }
    for (int i = from; i < to; i++) {
      int offset = offset(i);
      entries[i] = (Records.keyWord(bytes, offset, differsAt) & ~OFFSET_MASK) | offset;
    }
    sortEntries(from, to, differsAt + KEY_BYTES);
  }

  private int firstDifference(int from, int to, int depth) {
    int first = offset(from);
    int length = Records.keyEnd(bytes, first) - first - Records.HEADER;
    for (int at = depth; at < length; at += Long.BYTES) {
      long word = Records.keyWord(bytes, first, at);
      long difference = 0;
      for (int i = from + 1; i < to && difference >>> 56 == 0; i++) {
        difference |= word ^ Records.keyWord(bytes, offset(i), at);
      }
      if (difference != 0) {
        return at + (Long.numberOfLeadingZeros(difference) >>> 3);
      }
    }
    return -1;
  }

  private void sortEntries(int from, int to, int nextDepth) {
    if (to - from <= INSERTION_LIMIT) {
      insertionSort(from, to);
    } else {
      radixSort(from, to);
    }
    int tieStart = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || (entries[i] ^ entries[tieStart]) >>> OFFSET_BITS != 0) {
        if (i - tieStart > 1) {
          refine(tieStart, i, nextDepth);
        }
        tieStart = i;
      }
    }
  }

  private void insertionSort(int from, int to) {
    long[] sorted = entries;
    for (int i = from + 1; i < to; i++) {
      long entry = sorted[i];
      int at = i;
      for (; at > from && sorted[at - 1] + Long.MIN_VALUE > entry + Long.MIN_VALUE; at--) {
        sorted[at] = sorted[at - 1];
      }
      sorted[at] = entry;
    }
  }

  private void radixSort(int from, int to) {
    if (spare.length < entries.length) {
      spare = new long[entries.length];
    }
    long[] source = entries;
    long[] target = spare;
    long varying = 0;
    for (int i = from; i < to; i++) {
      varying |= source[i] ^ source[from];
    }
    boolean inSpare = false;
    for (int shift = OFFSET_BITS; shift < Long.SIZE; shift += Byte.SIZE) {
      if ((varying >>> shift & 0xFF) != 0) {
        distribute(inSpare ? target : source, inSpare ? source : target, from, to, shift);
        inSpare = !inSpare;
      }
    }
    if (inSpare) {
      System.arraycopy(target, from, source, from, to - from);
    }
  }

  private void distribute(long[] source, long[] target, int from, int to, int shift) {
    int[] next = counts;
    Arrays.fill(next, 0);
    for (int i = from; i < to; i++) {
      next[(int) (source[i] >>> shift) & 0xFF]++;
    }
    for (int digit = 0, start = from; digit < next.length; digit++) {
      int size = next[digit];
      next[digit] = start;
      start += size;
    }
    for (int i = from; i < to; i++) {
      target[next[(int) (source[i] >>> shift) & 0xFF]++] = source[i];
    }
  }

  private int offset(int index) {
    return (int) (entries[index] & OFFSET_MASK);
  }

  @Override
  public boolean next() {
    if (position == count) {
      return false;
    }
    if (position % LOOK_AHEAD == 0 && count > LOOK_AHEAD) {
      touchAhead();
    }
    record = offset(position++);
    return true;
  }

  /** Loads the next records in one short loop, so that their cache misses overlap. */
  private void touchAhead() {
    int sum = 0;
    for (int i = position; i < Math.min(count, position + LOOK_AHEAD); i++) {
      sum += bytes[offset(i)] + bytes[Math.min(offset(i) + TOUCHED_BYTES, bytes.length - 1)];
    }
    // Only a load whose value is kept is carried out.
    counts[0] = sum;
  }
}
