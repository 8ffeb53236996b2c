package dev.pannage.sort;

import dev.pannage.data.RowReader;
import dev.pannage.record.RowConsumer;
import java.util.Arrays;

/** Takes every {@link RankCounter}'s totals, and tells how many ranks precede a segment. */
public final class RankOffsets implements RowConsumer {
  private long[] offsets = {};

  @Override
  public void row(RowReader total) {
    int following = total.readInt() + 1;
    if (following >= offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * following + 1);
    }
    offsets[following] += total.readLong();
  }

  @Override
  public void finish() {
    for (int i = 1; i < offsets.length; i++) {
      offsets[i] += offsets[i - 1];
    }
  }

  public long before(int segment) {
    return offsets[segment];
  }
}
