package dev.pannage.data;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map, as a binary row of alternating keys and values. No key occurs twice. */
public final class PigMap extends Slice {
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
    RowReader entries = reader();
    while (entries.hasMore()) {
      if (entries.readKey().sameBytes(key)) {
        return entries.readValue();
      }
      entries.skip();
    }
    return null;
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
