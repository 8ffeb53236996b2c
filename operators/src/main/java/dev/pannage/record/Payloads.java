package dev.pannage.record;

import dev.pannage.data.RowReader;

/** Hands each record's payload to generated code. */
public final class Payloads implements RecordSink {
  private final RowConsumer consumer;
  private final RowReader row = new RowReader();

  public Payloads(RowConsumer consumer) {
    this.consumer = consumer;
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    for (int record = start; record < end; record = Records.end(bytes, record)) {
      Records.pointAtPayload(bytes, record, row);
      consumer.row(row);
    }
  }

  @Override
  public void finish() {
    consumer.finish();
  }
}
