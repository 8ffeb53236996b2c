package dev.pannage.kafka;

import dev.pannage.data.DataException;
import dev.pannage.io.Chunk;
import dev.pannage.topic.Kafka;
import dev.pannage.topic.Topic;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.Map;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.KafkaSourceOptions;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumState;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * Reads a topic as chunks. Flink's connector finds the partitions, deals them out and checkpoints
 * them. The reader is Pannage's own, since progress marks need the consumer's position, which the
 * connector keeps to itself.
 */
final class TopicSource implements Source<Chunk, KafkaPartitionSplit, KafkaSourceEnumState> {
  private static final long serialVersionUID = 1L;
  private static final String DISCOVERY_MILLIS = "5000";

  private final Kafka.Reading load;
  private final transient KafkaSource<byte[]> connector;

  TopicSource(Kafka.Reading load) {
    this.load = load;
    Topic topic = load.topic();
    String discovery = KafkaSourceOptions.PARTITION_DISCOVERY_INTERVAL_MS.key();
    KafkaSourceBuilder<byte[]> builder =
        KafkaSource.<byte[]>builder()
            .setProperties(topic.client(Map.of(discovery, DISCOVERY_MILLIS)))
            .setKafkaSubscriber(admin -> Brokers.partitions(admin, Calls.reading(topic)))
            .setStartingOffsets(start(topic))
            .setDeserializer(
                KafkaRecordDeserializationSchema.valueOnly(ByteArrayDeserializer.class));
    if (load.extent() == Kafka.Extent.BATCH) {
      builder.setUnbounded(new Ends(topic)).setProperty(discovery, "-1");
    }
    connector = Calls.reading(topic).get(builder::build);
  }

  private static OffsetsInitializer start(Topic topic) {
    String start = topic.option("start", "earliest");
    try {
      return switch (start) {
        case "earliest" -> OffsetsInitializer.earliest();
        case "latest" -> OffsetsInitializer.latest();
        default ->
            OffsetsInitializer.timestamp(OffsetDateTime.parse(start).toInstant().toEpochMilli());
      };
    } catch (DateTimeParseException e) {
      throw new DataException(
          "pannage.kafka.start must be earliest, latest or a time such as 2026-05-17T08:00Z, not '"
              + start
              + "'");
    }
  }

  /** The connector's own would lie beyond an open transaction, and wait for it. */
  private record Ends(Topic topic) implements OffsetsInitializer {
    @Override
    public Map<TopicPartition, Long> getPartitionOffsets(
        Collection<TopicPartition> partitions, PartitionOffsetsRetriever unused) {
      try (Brokers brokers = new Brokers(Calls.reading(topic))) {
        return brokers.await(brokers.offsets(partitions, OffsetSpec.latest()));
      }
    }

    @Override
    @SuppressWarnings("deprecation") // The connector's signature.
    public OffsetResetStrategy getAutoOffsetResetStrategy() {
      return OffsetResetStrategy.NONE;
    }
  }

  private Object writeReplace() {
    return load;
  }

  @Override
  public Boundedness getBoundedness() {
    return load.extent() == Kafka.Extent.BATCH
        ? Boundedness.BOUNDED
        : Boundedness.CONTINUOUS_UNBOUNDED;
  }

  @Override
  public SourceReader<Chunk, KafkaPartitionSplit> createReader(SourceReaderContext context) {
    return new PartitionReader(load);
  }

  @Override
  public SplitEnumerator<KafkaPartitionSplit, KafkaSourceEnumState> createEnumerator(
      SplitEnumeratorContext<KafkaPartitionSplit> context) {
    return new PartitionDealer(load, connector.createEnumerator(context), context);
  }

  @Override
  public SplitEnumerator<KafkaPartitionSplit, KafkaSourceEnumState> restoreEnumerator(
      SplitEnumeratorContext<KafkaPartitionSplit> context, KafkaSourceEnumState state)
      throws IOException {
    return new PartitionDealer(load, connector.restoreEnumerator(context, state), context);
  }

  @Override
  public SimpleVersionedSerializer<KafkaPartitionSplit> getSplitSerializer() {
    return connector.getSplitSerializer();
  }

  @Override
  public SimpleVersionedSerializer<KafkaSourceEnumState> getEnumeratorCheckpointSerializer() {
    return connector.getEnumeratorCheckpointSerializer();
  }
}
