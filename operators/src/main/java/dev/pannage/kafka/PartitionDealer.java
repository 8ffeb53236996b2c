package dev.pannage.kafka;

import dev.pannage.topic.Kafka;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumState;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.jspecify.annotations.Nullable;

/**
 * The connector's enumerator, which here also tells each task when it has its share, even an empty
 * one.
 */
final class PartitionDealer implements SplitEnumerator<KafkaPartitionSplit, KafkaSourceEnumState> {
  private static final long PAUSE_MILLIS = 20;

  /** The task has its share of the partitions that there were at the start. */
  record Dealt() implements SourceEvent {}

  private final Kafka.Reading load;
  private final Calls calls;
  private final SplitEnumerator<KafkaPartitionSplit, KafkaSourceEnumState> connector;
  private final SplitEnumeratorContext<KafkaPartitionSplit> context;
  private final Set<Integer> untold = new HashSet<>();
  private int partitions;
  private boolean isWaiting;

  PartitionDealer(
      Kafka.Reading load,
      SplitEnumerator<KafkaPartitionSplit, KafkaSourceEnumState> connector,
      SplitEnumeratorContext<KafkaPartitionSplit> context) {
    this.load = load;
    this.connector = connector;
    this.context = context;
    calls = Calls.reading(load.topic());
  }

  @Override
  public void start() {
    // A batch looks only once, so whatever it has found is all.
    if (load.extent() != Kafka.Extent.BATCH) {
      try (Brokers brokers = new Brokers(calls)) {
        partitions = brokers.partitions().size();
      }
    }
    calls.run(connector::start);
  }

  @Override
  public void addReader(int task) {
    connector.addReader(task);
    untold.add(task);
    tellOnceDealt();
  }

  private void tellOnceDealt() {
    KafkaSourceEnumState state = calls.get(() -> connector.snapshotState(0));
    if (state.splits().size() >= Math.max(1, partitions)) {
      untold.retainAll(context.registeredReaders().keySet());
      untold.forEach(this::tell);
      untold.clear();
    } else if (!isWaiting) {
      isWaiting = true;
      context.callAsync(
          () -> {
            Thread.sleep(PAUSE_MILLIS);
            return true;
          },
          (slept, interruption) -> {
            isWaiting = false;
            if (interruption == null) {
              tellOnceDealt();
            }
          });
    }
  }

  private void tell(int task) {
    if (load.extent() == Kafka.Extent.BATCH) {
      context.signalNoMoreSplits(task);
    } else {
      context.sendEventToSourceReader(task, new Dealt());
    }
  }

  @Override
  public void handleSplitRequest(int task, @Nullable String host) {}

  @Override
  public void addSplitsBack(List<KafkaPartitionSplit> splits, int task) {
    connector.addSplitsBack(splits, task);
  }

  @Override
  public KafkaSourceEnumState snapshotState(long checkpoint) throws Exception {
    return connector.snapshotState(checkpoint);
  }

  @Override
  public void close() throws IOException {
    connector.close();
  }
}
