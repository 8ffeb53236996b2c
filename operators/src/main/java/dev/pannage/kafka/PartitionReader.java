package dev.pannage.kafka;

import dev.pannage.io.Chunk;
import dev.pannage.io.Folders;
import dev.pannage.site.Warning;
import dev.pannage.topic.Kafka;
import dev.pannage.topic.ValueReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.util.IOUtils;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Reads a task's partitions in the task's own thread, many records to a chunk. In a stream it keeps
 * asking where they end, and marks which of them it has read that far.
 */
final class PartitionReader implements SourceReader<Chunk, KafkaPartitionSplit> {
  private static final long MARK_MILLIS = 200;
  private static final long NAP_MILLIS = 10;

  /** A consumer that cannot reach its broker just finds no records. */
  private static final long PATIENCE_MILLIS = 60_000;

  private final Kafka.Reading load;
  private final Calls calls;
  private final Lanes lanes;
  private final ValueReader values;
  private final Chunk chunk = new Chunk();
  private CompletableFuture<Void> rested = CompletableFuture.completedFuture(null);
  private boolean isDealt;
  private long time;
  private int emptyPolls;

  private @Nullable Brokers brokers;
  private @Nullable Future<Map<TopicPartition, Long>> question;
  private long askedAt;
  private @Nullable Map<TopicPartition, Long> ends;
  private long endsAt;
  private int @Nullable [] markedBehind;

  PartitionReader(Kafka.Reading load) {
    this.load = load;
    calls = Calls.reading(load.topic());
    lanes = new Lanes(load.topic(), isBatch());
    values = ValueReader.of(load.format());
  }

  private boolean isBatch() {
    return load.extent() == Kafka.Extent.BATCH;
  }

  @Override
  public void start() {}

  @Override
  public void addSplits(List<KafkaPartitionSplit> splits) {
    splits.forEach(lanes::add);
  }

  @Override
  public void notifyNoMoreSplits() {
    isDealt = true;
  }

  @Override
  public void handleSourceEvents(SourceEvent dealt) {
    isDealt = true;
  }

  @Override
  public CompletableFuture<Void> isAvailable() {
    return rested;
  }

  private InputStatus nap() {
    rested =
        CompletableFuture.runAsync(
            () -> {},
            CompletableFuture.delayedExecutor(NAP_MILLIS, TimeUnit.MILLISECONDS, Runnable::run));
    return InputStatus.NOTHING_AVAILABLE;
  }

  @Override
  public InputStatus pollNext(ReaderOutput<Chunk> output) {
    if (!isDealt) {
      return nap();
    }
    // What the stage throws is not Kafka's failure, so the records leave the call first.
    List<List<ConsumerRecord<byte[], byte[]>>> polled = new ArrayList<>();
    boolean hasMoved = !lanes.isEmpty() && calls.get(() -> lanes.poll(polled::add));
    polled.forEach(records -> emit(records, output));
    if (isBatch() ? lanes.isEmpty() : mark(output) && load.extent() == Kafka.Extent.CAUGHT_UP) {
      return InputStatus.END_OF_INPUT;
    }
    emptyPolls = hasMoved || !isBatch() ? 0 : emptyPolls + 1;
    if (emptyPolls > PATIENCE_MILLIS / (2 * NAP_MILLIS)) {
      throw calls.failure(calls.unreachable());
    }
    return hasMoved ? InputStatus.MORE_AVAILABLE : nap();
  }

  private void emit(List<ConsumerRecord<byte[], byte[]>> records, ReaderOutput<Chunk> output) {
    if (records.isEmpty()) {
      return;
    }
    chunk.lane = records.get(0).partition();
    chunk.segment = chunk.lane;
    chunk.path = load.topic().location() + ", partition " + chunk.lane;
    chunk.round = now();
    for (ConsumerRecord<byte[], byte[]> record : records) {
      chunk.fileBytes += Kafka.RECORD_BYTES;
      if (record.value() == null) {
        output.collect(Chunk.notice(Warning.NO_VALUE, chunk.path, chunk.round));
      } else if (!add(record) || chunk.isFull()) {
        send(output);
      }
    }
    send(output);
  }

  private boolean add(ConsumerRecord<byte[], byte[]> record) {
    try {
      return values.add(record.value(), chunk);
    } catch (IOException e) {
      throw calls.failure(
          "at offset "
              + record.offset()
              + " of partition "
              + record.partition()
              + ", "
              + Folders.reason(e).replace("the file", "the record"));
    }
  }

  private void send(ReaderOutput<Chunk> output) {
    if (chunk.size > 0) {
      values.seal(chunk);
      output.collect(chunk);
      chunk.emptied().fileBytes = 0;
    }
  }

  /** The rounds are times, which never fall. */
  private long now() {
    time = Math.max(time, System.currentTimeMillis());
    return time;
  }

  /** Returns whether every partition has been read up to where it last ended. */
  private boolean mark(ReaderOutput<Chunk> output) {
    if (question == null && now() - askedAt >= MARK_MILLIS) {
      askedAt = now();
      time++; // What is polled from now on may lie beyond the answer.
      question =
          lanes.isEmpty()
              ? CompletableFuture.completedFuture(Map.of())
              : brokers().offsets(lanes.partitions(), OffsetSpec.latest());
    }
    if (question != null && question.isDone()) {
      ends = calls.get(question::get);
      endsAt = askedAt;
      question = null;
      markedBehind = null;
    }
    if (ends == null) {
      return false;
    }
    int[] behind = lanes.behind(ends);
    if (!Arrays.equals(behind, markedBehind)) {
      markedBehind = behind;
      output.collect(Chunk.mark(endsAt, behind));
    }
    return behind.length == 0;
  }

  private Brokers brokers() {
    if (brokers == null) {
      brokers = new Brokers(calls);
    }
    return brokers;
  }

  @Override
  public List<KafkaPartitionSplit> snapshotState(long checkpoint) {
    return lanes.snapshot(checkpoint);
  }

  @Override
  public void notifyCheckpointComplete(long checkpoint) {
    calls.run(() -> lanes.tellGroup(checkpoint));
  }

  /** Kafka's clients do not close on an interrupted thread. */
  @Override
  public void close() {
    boolean isInterrupted = Thread.interrupted();
    IOUtils.closeAllQuietly(lanes, brokers);
    if (isInterrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
