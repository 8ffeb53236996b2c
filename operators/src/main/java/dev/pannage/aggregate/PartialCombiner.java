package dev.pannage.aggregate;

import dev.pannage.call.Callee;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Tuple;
import dev.pannage.data.Words;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import dev.pannage.sort.RecordCursor;
import dev.pannage.sort.Sorter;

/**
 * Merges the partial results of a user's Algebraic function before an exchange. It gives the
 * function all of a key's results in a batch at once: merging pairs would copy a growing state for
 * each row.
 */
public final class PartialCombiner implements RecordSink {
  private final Callee intermediate;
  private final RecordSink next;
  private final Sorter sorter;
  private final BagBuilder partials;
  private final int batchBytes;
  private final RowReader payload = new RowReader();
  private final RowWriter merged = new RowWriter();
  private long pendingBytes;

  public PartialCombiner(Memory memory, Callee intermediate, RecordSink next) {
    this.intermediate = intermediate;
    this.next = next;
    sorter = new Sorter(memory, Long.MAX_VALUE);
    partials = new BagBuilder(memory.spillSpace());
    batchBytes = memory.workingSet() / 2;
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    sorter.add(bytes, start, end);
    pendingBytes += end - start;
    if (pendingBytes >= batchBytes) {
      sendAll();
    }
  }

  private void sendAll() {
    RecordCursor records = sorter.sorted();
    for (boolean more = records.next(); more; ) {
      Records.pointPastKey(records.bytes, records.record, payload);
      merged.clear();
      merged.put(records.bytes, records.record, payload.position);
      partials.reset();
      do {
        Records.pointPastKey(records.bytes, records.record, payload);
        partials.addRow(payload.bytes, payload.position, payload.end);
        more = records.next();
      } while (more && Records.compareKeys(merged.bytes, 0, records.bytes, records.record) == 0);
      merged.writeMembers((Tuple) intermediate.call(partials.build()));
      Words.putInt(merged.bytes, 0, merged.size);
      next.add(merged.bytes, 0, merged.size);
    }
    sorter.clear();
    pendingBytes = 0;
  }

  @Override
  public void finish() {
    sendAll();
    next.finish();
  }
}
