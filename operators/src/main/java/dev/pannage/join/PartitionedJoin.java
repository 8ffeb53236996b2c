package dev.pannage.join;

import dev.pannage.data.RowReader;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import dev.pannage.sort.Partitions;

/**
 * Joins sides whose table would not fit, one partition after another. The records of both sides
 * tell by their channels which they are.
 */
final class PartitionedJoin implements RecordSink {
  /** Above the bits of a table's slots, and below those that chose the task. */
  private static final int SHIFT = Integer.SIZE;

  private final Memory memory;
  private final boolean keepsProbe;
  private final PairConsumer consumer;
  private final Partitions build;
  private final Partitions probe;

  PartitionedJoin(Memory memory, boolean keepsProbe, PairConsumer consumer) {
    this.memory = memory;
    this.keepsProbe = keepsProbe;
    this.consumer = consumer;
    build = new Partitions(memory, SHIFT);
    probe = new Partitions(memory, SHIFT);
  }

  /** Takes records that are all of one side. */
  @Override
  public void add(byte[] bytes, int start, int end) {
    if (start < end) {
      (Records.channel(bytes, start) == GroupJoin.BUILD ? build : probe).add(bytes, start, end);
    }
  }

  @Override
  public void finish() {
    PairConsumer unfinished =
        new PairConsumer() {
          @Override
          public void pair(RowReader buildRow, RowReader probeRow) {
            consumer.pair(buildRow, probeRow);
          }

          @Override
          public void finish() {}
        };
    for (int partition = 0; partition < Partitions.COUNT; partition++) {
      HashJoin join = new HashJoin(memory, Memory.Use.PARTITION_TABLE, keepsProbe, unfinished);
      build.drain(partition, join.buildSide());
      probe.drain(partition, join);
      join.finish();
    }
    build.finish();
    probe.finish();
    consumer.finish();
  }
}
