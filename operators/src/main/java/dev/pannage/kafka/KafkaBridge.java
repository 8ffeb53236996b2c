package dev.pannage.kafka;

import dev.pannage.exchange.Block;
import dev.pannage.io.Chunk;
import dev.pannage.io.Owner;
import dev.pannage.io.StoreSink;
import dev.pannage.topic.Kafka;
import dev.pannage.topic.Topic;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.source.Source;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.TopicPartition;

/** The way into this package, which is loaded beside Kafka's client and Flink's connector. */
public final class KafkaBridge implements Kafka {
  @Override
  public long count(Topic topic) {
    try (Brokers brokers = Brokers.impatient(topic, Calls.reading(topic))) {
      Set<TopicPartition> partitions = brokers.partitions();
      return sum(brokers.await(brokers.offsets(partitions, OffsetSpec.latest())))
          - sum(brokers.await(brokers.offsets(partitions, OffsetSpec.earliest())));
    }
  }

  private static long sum(Map<TopicPartition, Long> offsets) {
    return offsets.values().stream().mapToLong(Long::longValue).sum();
  }

  @Override
  public Topic prepare(Topic topic) {
    try (Brokers brokers = Brokers.impatient(topic, Calls.writing(topic))) {
      Set<TopicPartition> unused = brokers.partitions();
      brokers.abortOpen(Owner::hasEnded);
      return topic.withDefault(
          ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, Long.toString(brokers.transactionTimeout()));
    }
  }

  @Override
  public Source<Chunk, ?, ?> source(Reading load) {
    return new TopicSource(load);
  }

  @Override
  public Sink<Block> streamSink(Writing store) {
    return new TopicSink(store);
  }

  @Override
  public StoreSink batchSink(Writing store) {
    return new TopicStore(store);
  }
}
