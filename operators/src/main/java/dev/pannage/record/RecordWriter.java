package dev.pannage.record;

import dev.pannage.data.Tag;
import dev.pannage.data.Words;

/** Writes records, and hands them on in batches that fit the CPU's cache. */
public final class RecordWriter extends KeyWriter implements Finishable {

  private static final int BATCH_BYTES = 16 << 10;

  private final RecordSink sink;

  public RecordWriter(RecordSink sink) {
    this.sink = sink;
  }

  /** Starts a record, whose key comes next, and returns its position. */
  public int beginRecord() {
    sawNull = false;
    lossy = false;
    reserve(Records.HEADER);
    size += Records.HEADER;
    return size - Records.HEADER;
  }

  public void endKey(int record, int channel) {
    Words.putInt(bytes, record + Records.KEY_LENGTH, size - record - Records.HEADER);
    bytes[record + Records.CHANNEL] = (byte) channel;
    bytes[record + Records.CHANNEL + 1] = (byte) (channel >>> 8);
  }

  /** Opens the tuple of a lossy key's values; pass the result to {@link #end}. */
  public int beginExactKey(int record) {
    bytes[record + Records.CHANNEL + 1] |= (byte) 0x80;
    return begin(Tag.TUPLE);
  }

  /** Ends a record that stands in the payload of another. */
  public void endInnerRecord(int record) {
    Words.putInt(bytes, record, size - record);
  }

  public void endRecord(int record) {
    endInnerRecord(record);
    if (size >= BATCH_BYTES) {
      flush();
    }
  }

  public void flush() {
    if (size > 0) {
      sink.add(bytes, 0, size);
      size = 0;
    }
  }

  @Override
  public void finish() {
    flush();
    sink.finish();
  }
}
