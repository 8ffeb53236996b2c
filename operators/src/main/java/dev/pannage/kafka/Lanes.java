package dev.pannage.kafka;

import static java.util.Objects.requireNonNull;

import dev.pannage.topic.Topic;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.util.function.ThrowingConsumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** A task's partitions, how far each has been read, and the consumer that reads them. */
final class Lanes implements AutoCloseable {
  /** A poll gives up sooner than this only if it has records. */
  private static final Duration POLL = Duration.ofMillis(10);

  private final Topic topic;
  private final boolean isBatch;
  private final NavigableMap<Integer, KafkaPartitionSplit> splits = new TreeMap<>();
  private final Map<Long, Map<TopicPartition, OffsetAndMetadata>> checkpointed = new TreeMap<>();
  private @Nullable KafkaConsumer<byte[], byte[]> consumer;
  private boolean isAssigned;

  /** A batch reads one partition after another, and forgets each at its end. */
  Lanes(Topic topic, boolean isBatch) {
    this.topic = topic;
    this.isBatch = isBatch;
  }

  void add(KafkaPartitionSplit split) {
    splits.putIfAbsent(split.getPartition(), split);
    isAssigned = false;
  }

  boolean isEmpty() {
    return splits.isEmpty();
  }

  List<TopicPartition> partitions() {
    return splits.values().stream().map(KafkaPartitionSplit::getTopicPartition).toList();
  }

  /** The partitions that have not been read up to these offsets, or have none among them. */
  int[] behind(Map<TopicPartition, Long> ends) {
    return splits.values().stream()
        .filter(
            split ->
                split.getStartingOffset()
                    < ends.getOrDefault(split.getTopicPartition(), Long.MAX_VALUE))
        .mapToInt(KafkaPartitionSplit::getPartition)
        .toArray();
  }

  /**
   * Gives the next records, one partition's at a time. Returns whether any partition has moved on.
   */
  boolean poll(ThrowingConsumer<List<ConsumerRecord<byte[], byte[]>>, IOException> reader)
      throws IOException {
    KafkaConsumer<byte[], byte[]> open = assigned();
    ConsumerRecords<byte[], byte[]> polled = open.poll(POLL);
    boolean hasMoved = false;
    for (TopicPartition partition : open.assignment()) {
      KafkaPartitionSplit split = requireNonNull(splits.get(partition.partition()));
      long stop = split.getStoppingOffset().orElse(Long.MAX_VALUE);
      // This is also past the marks of transactions, which no record shows.
      long position = open.position(partition);
      List<ConsumerRecord<byte[], byte[]>> records = polled.records(partition);
      if (!records.isEmpty()) {
        reader.accept(
            position <= stop
                ? records
                : records.stream().filter(each -> each.offset() < stop).toList());
      }
      if (position >= stop) {
        splits.remove(partition.partition());
        isAssigned = false;
      } else {
        splits.put(
            partition.partition(),
            new KafkaPartitionSplit(
                partition,
                position,
                split.getStoppingOffset().orElse(KafkaPartitionSplit.NO_STOPPING_OFFSET)));
      }
      hasMoved |= position != split.getStartingOffset() || position >= stop;
    }
    return hasMoved;
  }

  private KafkaConsumer<byte[], byte[]> assigned() {
    if (consumer == null) {
      Properties settings =
          topic.client(
              Map.of(
                  ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed",
                  ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none",
                  ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false",
                  ConsumerConfig.MAX_POLL_RECORDS_CONFIG, "4000",
                  ConsumerConfig.RECEIVE_BUFFER_CONFIG, "-1",
                  // The next partition's fetch waits behind the one that found the last at its end.
                  ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, isBatch ? "10" : "200"));
      settings.setProperty(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
      consumer =
          new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }
    if (!isAssigned) {
      isAssigned = true;
      Collection<KafkaPartitionSplit> wanted =
          isBatch ? List.of(splits.firstEntry().getValue()) : splits.values();
      consumer.assign(wanted.stream().map(KafkaPartitionSplit::getTopicPartition).toList());
      for (KafkaPartitionSplit split : wanted) {
        if (split.getStartingOffset() == KafkaPartitionSplit.EARLIEST_OFFSET) {
          consumer.seekToBeginning(List.of(split.getTopicPartition()));
        } else {
          consumer.seek(split.getTopicPartition(), split.getStartingOffset());
        }
      }
    }
    return consumer;
  }

  List<KafkaPartitionSplit> snapshot(long checkpoint) {
    if (topic.client(Map.of()).containsKey(ConsumerConfig.GROUP_ID_CONFIG)) {
      checkpointed.put(
          checkpoint,
          splits.values().stream()
              .filter(split -> split.getStartingOffset() >= 0)
              .collect(
                  Collectors.toMap(
                      KafkaPartitionSplit::getTopicPartition,
                      split -> new OffsetAndMetadata(split.getStartingOffset()))));
    }
    return List.copyOf(splits.values());
  }

  /** A group's offsets only serve whoever watches the lag. Runs resume from their checkpoints. */
  void tellGroup(long checkpoint) {
    Map<TopicPartition, OffsetAndMetadata> offsets = checkpointed.get(checkpoint);
    checkpointed.keySet().removeIf(each -> each <= checkpoint);
    if (offsets != null && consumer != null) {
      consumer.commitAsync(offsets, null);
    }
  }

  @Override
  public void close() {
    if (consumer != null) {
      consumer.close(CloseOptions.timeout(Duration.ofSeconds(1)));
    }
  }
}
