package dev.pannage.join;

import dev.pannage.data.Buffer;
import dev.pannage.record.RecordSink;
import dev.pannage.record.RecordWriter;
import dev.pannage.record.Records;

/**
 * Passes on the smaller side of a join, and sends the hashes of its keys to the other side's {@link
 * KeySieve}s. A list is a record without a key, whose payload is ints. An empty one says that there
 * are more keys than the sieve could hold.
 */
public final class KeyLister implements RecordSink {
  private static final int LIST_BYTES = 16 << 10;

  private final RecordSink next;
  private final RecordWriter lists;
  private final Buffer hashes = new Buffer();
  private long room;

  public KeyLister(RecordSink next, RecordSink lists, int maxKeys) {
    this.next = next;
    this.lists = new RecordWriter(lists);
    room = maxKeys;
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    for (int record = start; record < end && room >= 0; record = Records.end(bytes, record)) {
      hashes.putInt((int) Records.hash(bytes, record));
      room--;
    }
    if (hashes.size >= LIST_BYTES) {
      sendList();
    }
    next.add(bytes, start, end);
  }

  private void sendList() {
    int record = lists.beginRecord();
    lists.endKey(record, 0);
    lists.put(hashes.bytes, 0, hashes.size);
    lists.endRecord(record);
    hashes.clear();
  }

  @Override
  public void finish() {
    if (room < 0) {
      hashes.clear();
    }
    if (room < 0 || hashes.size > 0) {
      sendList();
    }
    lists.finish();
    next.finish();
  }
}
