package dev.pannage.aggregate;

import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import dev.pannage.record.Records;

/** Merges a payload of one record into a payload of sorted records, and keeps the first few. */
public final class TopMerger extends RewritingMerger {
  /** Above this, copying the list for each row costs more than it saves. */
  public static final int MAX_LIMIT = 32;

  private final int limit;

  public TopMerger(int limit) {
    this.limit = limit;
  }

  @Override
  boolean mergePayloads(RowReader earlier, RowReader later, RowWriter out) {
    byte[] list = earlier.bytes;
    int place = earlier.position;
    int kept = 0;
    for (;
        place < earlier.end && Records.compareKeys(list, place, later.bytes, later.position) <= 0;
        kept++) {
      place = Records.end(list, place);
    }
    if (kept >= limit) {
      return false;
    }
    int end = place;
    while (++kept < limit && end < earlier.end) {
      end = Records.end(list, end);
    }
    out.put(list, earlier.position, place);
    out.put(later.bytes, later.position, later.end);
    out.put(list, place, end);
    return true;
  }
}
