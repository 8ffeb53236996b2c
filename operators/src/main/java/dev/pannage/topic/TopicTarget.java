package dev.pannage.topic;

import dev.pannage.data.DataException;
import dev.pannage.exchange.Block;
import dev.pannage.io.Owner;
import dev.pannage.io.PartFormat;
import dev.pannage.io.StoreSink;
import dev.pannage.io.Target;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.flink.api.connector.sink2.Sink;
import org.jspecify.annotations.Nullable;

/**
 * A STORE that adds a record for each row to a topic. It takes binary rows, whose ends are certain.
 */
public record TopicTarget(Topic topic, PartFormat format) implements Target {
  /** Throws a {@link DataException} if a record cannot hold the format. */
  public static TopicTarget of(Topic topic, Target files) {
    if (files.overwrite()) {
      throw new DataException("a topic can only be added to; remove '-overwrite'");
    }
    return new TopicTarget(topic, ValueWriter.formatOf(files));
  }

  @Override
  public String location() {
    return topic.location();
  }

  @Override
  public boolean isFolder() {
    return false;
  }

  @Override
  public Target configured(Map<String, String> properties) {
    return new TopicTarget(topic.configured(properties), format);
  }

  /** The brokers are asked when the job is built, since a later SET may give the credentials. */
  @Override
  public void check() {}

  @Override
  public StoreSink sink(String commit, boolean afterShuffle) {
    return topic.kafka().batchSink(writing(UUID.randomUUID().toString(), commit));
  }

  /** The sink of a stream. The key tells it from the job's other sinks, in every run. */
  public Sink<Block> streamSink(String key) {
    String run = UUID.randomUUID().toString().substring(0, 8);
    String stream = Objects.requireNonNullElse(topic.streamId(), run) + "\n" + key;
    return topic
        .kafka()
        .streamSink(
            writing(
                UUID.nameUUIDFromBytes(stream.getBytes(StandardCharsets.UTF_8)) + "." + run, null));
  }

  private Kafka.Writing writing(String id, @Nullable String commit) {
    String prefix = topic.client(Map.of()).getProperty("transactional.id", "pannage");
    return new Kafka.Writing(
        topic.kafka().prepare(topic), format, prefix + "-" + id, commit, Owner.ofThisProcess());
  }
}
