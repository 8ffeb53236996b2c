package dev.pannage.join;

import dev.pannage.data.Buffer;
import dev.pannage.data.Words;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import org.apache.flink.core.memory.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Drops most records of a join's larger side whose keys the smaller side lacks. It is a Bloom
 * filter that sets three bits of one word for each key. It lets all pass if it gets no memory or
 * too many keys, and for a while whenever it drops too little.
 */
public final class KeySieve implements RecordSink {
  private static final int MIN_KEYS = 1 << 10;
  private static final int MAX_KEYS = 1 << 25;
  private static final int TRIAL_RECORDS = 1 << 16;
  private static final long PAUSE_BYTES = 64 << 20;
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final Memory memory;
  private final RecordSink next;
  private final Buffer kept = new Buffer();
  private @Nullable MemorySegment words;
  private int mask;
  private int tried;
  private int dropped;
  private long bytesToPass;

  /** The capacity is one that {@link #capacity} has given. Each key gets a byte. */
  public KeySieve(Memory memory, int capacity, RecordSink next) {
    this.memory = memory;
    this.next = next;
    words = memory.allocateZeroed(capacity, Memory.Use.JOIN_TABLE);
    mask = capacity / Long.BYTES - 1;
  }

  /** How many keys a sieve can hold that is meant for about so many. */
  public static int capacity(double keys) {
    return Integer.highestOneBit((int) Math.max(MIN_KEYS, Math.min(MAX_KEYS, keys)));
  }

  /** Takes the lists of all the {@link KeyLister}s, before any record. */
  public RecordSink lists() {
    return new RecordSink() {
      private long keys;

      @Override
      public void add(byte[] bytes, int start, int end) {
        for (int list = start; list < end; list = Records.end(bytes, list)) {
          keys += insert(bytes, Records.keyEnd(bytes, list), Records.end(bytes, list));
        }
      }

      @Override
      public void finish() {
        shrinkTo(keys);
      }
    };
  }

  private int insert(byte[] hashes, int start, int end) {
    if (start == end) {
      free();
    }
    for (int at = start; words != null && at < end; at += Integer.BYTES) {
      int hash = Words.getInt(hashes, at);
      int word = (hash & mask) << 3;
      words.putLong(word, words.getLong(word) | bits(hash));
    }
    return (end - start) / Integer.BYTES;
  }

  /** Folds the upper half onto the lower while two bytes remain for each key, to fit a cache. */
  private void shrinkTo(long keys) {
    for (; words != null && mask > 0 && (mask + 1L) * Long.BYTES >= 4 * keys; mask >>>= 1) {
      int half = (mask + 1) * Long.BYTES / 2;
      for (int at = 0; at < half; at += Long.BYTES) {
        words.putLong(at, words.getLong(at) | words.getLong(half + at));
      }
    }
  }

  private static long bits(int hash) {
    long mixed = hash * GOLDEN;
    return 1L << (mixed >>> 58) | 1L << (mixed >>> 52) | 1L << (mixed >>> 46);
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    MemorySegment table = words;
    if (table == null || bytesToPass > 0) {
      bytesToPass -= end - start;
      next.add(bytes, start, end);
      return;
    }
    for (int record = start; record < end; record = Records.end(bytes, record), tried++) {
      int hash = (int) Records.hash(bytes, record);
      if ((bits(hash) & ~table.getLong((hash & mask) << 3)) == 0) {
        kept.put(bytes, record, Records.end(bytes, record));
      } else {
        dropped++;
      }
    }
    next.add(kept.bytes, 0, kept.size);
    kept.clear();
    if (tried >= TRIAL_RECORDS) {
      bytesToPass = dropped < tried / 4 ? PAUSE_BYTES : 0;
      tried = 0;
      dropped = 0;
    }
  }

  private void free() {
    if (words != null) {
      memory.free(words);
      words = null;
    }
  }

  @Override
  public void finish() {
    free();
    next.finish();
  }
}
