package dev.pannage.sort;

import dev.pannage.data.RowReader;
import dev.pannage.exchange.Partitioning;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Takes every task's samples, and cuts the keys into ranges with about equally many records. */
public final class Ranges implements RecordSink, Partitioning {
  private final List<byte[]> samples = new ArrayList<>();
  private final byte[][] bounds;
  private final long[] boundWords;

  public Ranges(int ranges) {
    bounds = new byte[ranges - 1][];
    boundWords = new long[ranges - 1];
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    for (int record = start; record < end; record = Records.end(bytes, record)) {
      samples.add(Arrays.copyOfRange(bytes, record, Records.end(bytes, record)));
    }
  }

  @Override
  public void finish() {
    samples.sort((left, right) -> Records.compareKeys(left, 0, right, 0));
    long total = samples.stream().mapToLong(Ranges::weight).sum();
    long seen = 0;
    int found = 0;
    for (byte[] sample : samples) {
      seen += weight(sample);
      for (; found < bounds.length && seen * (bounds.length + 1) >= total * (found + 1); found++) {
        bounds[found] = sample;
        boundWords[found] = Records.keyWord(sample, 0, 0);
      }
    }
    samples.clear();
  }

  private static long weight(byte[] sample) {
    return new RowReader(sample, Records.keyEnd(sample, 0), sample.length).readLong();
  }

  @Override
  public int target(byte[] bytes, int record) {
    long word = Records.keyWord(bytes, record, 0);
    int low = 0;
    int high = bounds.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      boolean above =
          word == boundWords[middle]
              ? Records.compareKeys(bytes, record, bounds[middle], 0) > 0
              : word + Long.MIN_VALUE > boundWords[middle] + Long.MIN_VALUE;
      low = above ? middle + 1 : low;
      high = above ? high : middle;
    }
    return low;
  }
}
