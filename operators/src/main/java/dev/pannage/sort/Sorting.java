package dev.pannage.sort;

import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;

/** Passes on its first records in key order, once it has them all. */
public final class Sorting implements RecordSink {
  private final Sorter sorter;
  private final RecordSink next;

  public Sorting(Memory memory, long limit, RecordSink next) {
    this.sorter = new Sorter(memory, limit);
    this.next = next;
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    sorter.add(bytes, start, end);
  }

  @Override
  public void finish() {
    for (RecordCursor sorted = sorter.sorted(); sorted.next(); ) {
      next.add(sorted.bytes, sorted.record, Records.end(sorted.bytes, sorted.record));
    }
    sorter.clear();
    next.finish();
  }
}
