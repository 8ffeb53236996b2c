package dev.pannage.sort;

import dev.pannage.record.Finishable;
import dev.pannage.record.RecordSink;
import dev.pannage.record.RecordWriter;

/** Counts ranks within each segment, and at the end sends how many each segment has used. */
public final class RankCounter implements Finishable {
  private final RecordWriter totals;
  private int segment = -1;
  private long count;

  public RankCounter(RecordSink totals) {
    this.totals = new RecordWriter(totals);
  }

  /** The next rank within the segment. A segment's rows come together. */
  public long next(int rowSegment) {
    if (rowSegment != segment) {
      sendTotal();
      segment = rowSegment;
    }
    return ++count;
  }

  private void sendTotal() {
    int record = totals.beginRecord();
    totals.endKey(record, 0);
    totals.writeInt(segment);
    totals.writeLong(count);
    totals.endRecord(record);
    count = 0;
  }

  @Override
  public void finish() {
    sendTotal();
    totals.finish();
  }
}
