package dev.pannage.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map, as a binary row of alternating keys and values. No key occurs twice. */
public final class PigMap extends Slice {
  /** A {@link HashMap} of so many entries has neither grown nor made a tree of a bucket. */
  private static final int MAX_CHAINED = 8;

  private static final int FIRST_BUCKETS = 16;

  public PigMap(byte[] bytes, int start, int end) {
    super(bytes, start, end);
  }

  public static PigMap of(Map<String, ? extends @Nullable Object> entries) {
    RowWriter row = new RowWriter();
    entries.forEach(
        (key, value) -> {
          row.writeText(Text.of(key));
          row.writeValue(value);
        });
    return new PigMap(row.bytes, 0, row.size);
  }

  public RowReader reader() {
    return new RowReader(bytes, start, end);
  }

  public int size() {
    return reader().countRemaining() / 2;
  }

  public @Nullable Object get(Text key) {
    return atValueOf(key).readValue();
  }

  public boolean contains(Text key) {
    return atValueOf(key).hasMore();
  }

  private RowReader atValueOf(Text key) {
    RowReader entries = reader();
    while (entries.hasMore() && !entries.readKey().sameBytes(key)) {
      entries.skip();
    }
    return entries;
  }

  /** The same map with its entries in the order of {@link #toHashMap}. */
  public PigMap inPigOrder() {
    long[] places = new long[MAX_CHAINED];
    int count = 0;
    for (RowReader entries = reader(); entries.hasMore(); entries.skip()) {
      if (count == MAX_CHAINED) {
        return of(toHashMap());
      }
      long position = entries.position;
      int hash = entries.readKey().stringHash();
      places[count++] = (long) ((hash ^ hash >>> 16) & (FIRST_BUCKETS - 1)) << 32 | position;
    }
    Arrays.sort(places, 0, count);
    byte[] ordered = new byte[length()];
    RowReader entry = reader();
    for (int i = 0, size = 0; i < count; i++) {
      int from = (int) places[i];
      entry.position = from;
      entry.skip(2);
      System.arraycopy(bytes, from, ordered, size, entry.position - from);
      size += entry.position - from;
    }
    return new PigMap(ordered, 0, ordered.length);
  }

  /** The entries in a {@link HashMap}, whose order is the one in which Pig prints them. */
  public Map<String, @Nullable Object> toHashMap() {
    Map<String, @Nullable Object> map = new HashMap<>();
    RowReader entries = reader();
    while (entries.hasMore()) {
      map.put(entries.readKey().toString(), entries.readValue());
    }
    return map;
  }
}
