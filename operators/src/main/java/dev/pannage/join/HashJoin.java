package dev.pannage.join;

import dev.pannage.data.Buffer;
import dev.pannage.data.RowReader;
import dev.pannage.memory.Arena;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.RecordTable;
import dev.pannage.record.Records;
import dev.pannage.sort.Grouper;
import dev.pannage.sort.Partitions;
import org.jspecify.annotations.Nullable;

/**
 * Takes all of the build side, then joins the probe side as it comes. If the build side outgrows
 * memory, both sides go to a {@link PartitionedJoin}, or to a {@link GroupJoin} if that cannot
 * help.
 *
 * <p>The records of one key form a ring, by an address after each. The slot points at the last.
 */
public final class HashJoin implements RecordSink {
  private final Memory memory;
  private final boolean isPartition;
  private final RecordTable table;
  private final boolean keepsProbe;
  private final PairConsumer consumer;
  private final Buffer match = new Buffer();
  private final RowReader buildRow = new RowReader();
  private final RowReader probeRow = new RowReader();
  private final int[] found = new int[RecordTable.BATCH];
  private int loaded = -1;
  private @Nullable RecordSink overflow;

  public HashJoin(Memory memory, boolean keepsProbe, PairConsumer consumer) {
    this(memory, Memory.Use.JOIN_TABLE, keepsProbe, consumer);
  }

  HashJoin(Memory memory, Memory.Use use, boolean keepsProbe, PairConsumer consumer) {
    this.memory = memory;
    this.isPartition = use == Memory.Use.PARTITION_TABLE;
    this.table = new RecordTable(memory, use, false);
    this.keepsProbe = keepsProbe;
    this.consumer = consumer;
  }

  public RecordSink buildSide() {
    return new RecordSink() {
      @Override
      public void add(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end && overflow == null) {
          at = insert(bytes, at, end);
        }
        if (overflow != null) {
          overflow.add(bytes, at, end);
        }
      }

      @Override
      public void finish() {}
    };
  }

  private int insert(byte[] bytes, int start, int end) {
    int count = table.prepare(bytes, start, end);
    boolean hasSlots = table.reserve(count);
    for (int i = 0; i < count; i++) {
      int address =
          hasSlots
              ? table.store(bytes, table.starts[i], table.starts[i + 1], Integer.BYTES)
              : Arena.FULL;
      if (address == Arena.FULL) {
        abandonTable();
        return table.starts[i];
      }
      int slot = table.find(bytes, i);
      int last = table.address(slot);
      link(address, last < 0 ? address : next(last));
      if (last >= 0) {
        link(last, address);
      }
      table.set(slot, i, address);
    }
    return table.starts[count];
  }

  private int linkOffset(int address) {
    return Arena.offset(address)
        + table.arena.page(address).getIntLittleEndian(Arena.offset(address));
  }

  private int next(int address) {
    return table.arena.page(address).getInt(linkOffset(address));
  }

  private void link(int address, int next) {
    table.arena.page(address).putInt(linkOffset(address), next);
  }

  private void abandonTable() {
    // Partitions do not divide the rows of a few keys.
    RecordSink instead =
        isPartition || table.size() < Partitions.COUNT
            ? new Grouper(
                memory, false, new GroupJoin(memory.spillSpace(), false, keepsProbe, consumer))
            : new PartitionedJoin(memory, keepsProbe, consumer);
    for (int slot = 0; slot < table.slotCount(); slot++) {
      int last = table.address(slot);
      for (int at = last; at >= 0; at = at == last ? -1 : at) {
        at = load(next(at));
        instead.add(match.bytes, 0, match.size);
      }
    }
    table.clear();
    overflow = instead;
  }

  private int load(int address) {
    if (address != loaded) {
      match.clear();
      table.copy(address, match);
      loaded = address;
    }
    return address;
  }

  /** Takes records of the probe side. */
  @Override
  public void add(byte[] bytes, int start, int end) {
    if (overflow != null) {
      overflow.add(bytes, start, end);
      return;
    }
    for (int at = start; at < end; ) {
      int count = table.prepare(bytes, at, end);
      for (int i = 0; i < count; i++) {
        found[i] = table.address(table.find(bytes, i));
      }
      for (int i = 0; i < count; i++) {
        probe(bytes, table.starts[i], found[i]);
      }
      at = table.starts[count];
    }
  }

  private void probe(byte[] bytes, int record, int last) {
    if (last < 0 && !keepsProbe) {
      return;
    }
    int at = last;
    do {
      if (last < 0) {
        buildRow.pointAtNothing();
      } else {
        at = load(next(at));
        Records.pointAtPayload(match.bytes, 0, buildRow);
      }
      Records.pointAtPayload(bytes, record, probeRow);
      consumer.pair(buildRow, probeRow);
    } while (at != last);
  }

  @Override
  public void finish() {
    table.clear();
    (overflow == null ? consumer : overflow).finish();
  }
}
