package dev.pannage.sort;

import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import org.jspecify.annotations.Nullable;

/**
 * Brings records with equal keys together, in their order of arrival. Unless keys are wanted in
 * order, it first splits them by hash into partitions that can be sorted in the CPU's cache.
 */
public final class Grouper implements RecordSink {
  private final GroupConsumer consumer;
  private final Sorter sorter;
  private final @Nullable Partitions partitions;
  private final Groups groups = new Groups();

  public Grouper(Memory memory, boolean inKeyOrder, GroupConsumer consumer) {
    this.consumer = consumer;
    sorter = new Sorter(memory, Long.MAX_VALUE, !inKeyOrder);
    partitions = inKeyOrder ? null : new Partitions(memory, 0);
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    (partitions == null ? sorter : partitions).add(bytes, start, end);
  }

  @Override
  public void finish() {
    if (partitions == null) {
      drain();
    } else {
      for (int partition = 0; partition < Partitions.COUNT; partition++) {
        partitions.drain(partition, sorter);
        drain();
      }
      partitions.finish();
    }
    consumer.finish();
  }

  private void drain() {
    groups.open(sorter.sorted());
    while (groups.nextGroup()) {
      consumer.group(groups);
    }
    sorter.clear();
  }
}
