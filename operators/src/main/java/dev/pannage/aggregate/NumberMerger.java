package dev.pannage.aggregate;

import dev.pannage.data.Tag;
import dev.pannage.data.Words;
import dev.pannage.memory.Arena;
import dev.pannage.record.RecordTable;
import dev.pannage.record.Records;
import org.apache.flink.core.memory.MemorySegment;

/** Merges payloads of longs, doubles and padded nulls, which are all equally wide, in place. */
public final class NumberMerger implements Merger {
  private static final int WIDTH = 1 + Long.BYTES;

  private final Reduction[] reductions;

  public NumberMerger(Reduction[] reductions) {
    this.reductions = reductions.clone();
  }

  @Override
  public int merge(RecordTable table, int address, byte[] bytes, int record) {
    MemorySegment page = table.arena.page(address);
    int offset = Arena.offset(address);
    // Counted from the end, since an exact key may come first.
    int stored = offset + page.getIntLittleEndian(offset) - WIDTH * reductions.length;
    int at = Records.end(bytes, record) - WIDTH * reductions.length;
    for (Reduction reduction : reductions) {
      byte tag = bytes[at];
      if (tag != Tag.PADDED_NULL) {
        long bits = Words.getLong(bytes, at + 1);
        if (page.get(stored) == Tag.PADDED_NULL) {
          page.put(stored, tag);
        } else {
          bits = apply(reduction, tag, page.getLongLittleEndian(stored + 1), bits);
        }
        page.putLongLittleEndian(stored + 1, bits);
      }
      at += WIDTH;
      stored += WIDTH;
    }
    return address;
  }

  private static long apply(Reduction reduction, byte tag, long left, long right) {
    return tag == Tag.LONG
        ? reduction.apply(left, right)
        : Double.doubleToRawLongBits(
            reduction.apply(Double.longBitsToDouble(left), Double.longBitsToDouble(right)));
  }
}
