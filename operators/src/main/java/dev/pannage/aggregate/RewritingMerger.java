package dev.pannage.aggregate;

import dev.pannage.data.Buffer;
import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Words;
import dev.pannage.memory.Arena;
import dev.pannage.record.RecordTable;
import dev.pannage.record.Records;

/** Merges payloads whose length can change, by writing a new record. */
abstract class RewritingMerger implements Merger {
  private final Buffer stored = new Buffer();
  private final RowWriter merged = new RowWriter();
  private final RowReader earlier = new RowReader();
  private final RowReader later = new RowReader();

  /** Appends the merged payload and returns true, or returns false if it is the earlier one. */
  abstract boolean mergePayloads(RowReader earlierPayload, RowReader laterPayload, RowWriter out);

  @Override
  public final int merge(RecordTable table, int address, byte[] bytes, int record) {
    stored.clear();
    table.copy(address, stored);
    Records.pointPastKey(stored.bytes, 0, earlier);
    Records.pointPastKey(bytes, record, later);
    merged.clear();
    merged.put(stored.bytes, 0, earlier.position);
    if (!mergePayloads(earlier, later, merged)) {
      return address;
    }
    Words.putInt(merged.bytes, 0, merged.size);
    if (merged.size > stored.size) {
      return table.store(merged.bytes, 0, merged.size, 0);
    }
    table.arena.page(address).put(Arena.offset(address), merged.bytes, 0, merged.size);
    return address;
  }
}
