package dev.pannage.stream;

import dev.pannage.data.SpillFile;
import dev.pannage.join.HashJoin;
import dev.pannage.join.PairConsumer;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import dev.pannage.site.Site;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.core.memory.MemorySegmentFactory;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.jspecify.annotations.Nullable;

/**
 * Joins a stream with a bounded relation. A stream cannot wait to be grouped with it, so the part
 * of the hash table that memory cannot hold lies in a mapped file.
 */
public final class TableJoin implements RecordSink {
  /** Within what a {@link RecordTable} can address. */
  private static final long MAX_BYTES = 3L << 30;

  private static final long MAX_ROWS = 60_000_000;

  private final Site site;
  private final HashJoin join;
  private final PairConsumer consumer;
  private long tableBytes;
  private long tableRows;

  public TableJoin(Memory memory, Site site, boolean keepsProbe, PairConsumer consumer) {
    this.site = site;
    this.consumer = consumer;
    join = new HashJoin(new OverflowingMemory(memory), keepsProbe, consumer);
  }

  public RecordSink buildSide() {
    RecordSink table = join.buildSide();
    return new RecordSink() {
      @Override
      public void add(byte[] bytes, int start, int end) {
        tableBytes += end - start;
        for (int record = start; record < end; record = Records.end(bytes, record)) {
          tableRows++;
        }
        if (tableBytes > MAX_BYTES || tableRows > MAX_ROWS) {
          throw new SuppressRestartsException(
              site.failure(
                  "TOO_COMPLEX",
                  "a relation that is joined with a stream can have 60 million rows and 3 GB",
                  List.of("FILTER it first, or leave out fields")));
        }
        table.add(bytes, start, end);
      }

      @Override
      public void finish() {
        table.finish();
      }
    };
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    join.add(bytes, start, end);
  }

  /** Passes on the pairs so far, and keeps the table. */
  @Override
  public void finish() {
    consumer.finish();
  }

  /** Memory that is never full. */
  private static final class OverflowingMemory extends Memory {
    private final Memory managed;
    private final Set<MemorySegment> mapped = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable SpillFile file;

    OverflowingMemory(Memory managed) {
      super(null, Long.MAX_VALUE, managed.spillSpace());
      this.managed = managed;
    }

    @Override
    public MemorySegment allocate(int size, Use use) {
      MemorySegment segment = managed.allocate(size, use);
      if (segment == null) {
        file = file == null ? spillSpace().newFile() : file;
        segment = MemorySegmentFactory.wrapOffHeapMemory(file.mapMore(size));
        mapped.add(segment);
      }
      return segment;
    }

    @Override
    public void free(MemorySegment segment) {
      if (!mapped.remove(segment)) {
        managed.free(segment);
      }
    }
  }
}
