package dev.pannage.topic;

import dev.pannage.exchange.Block;
import dev.pannage.io.Chunk;
import dev.pannage.io.Input;
import dev.pannage.io.PartFormat;
import dev.pannage.io.StoreSink;
import java.io.Serializable;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.source.Source;
import org.jspecify.annotations.Nullable;

/**
 * What the package {@code kafka} does, beside Kafka's libraries. A failure is a {@link
 * DataException}.
 *
 * <p>Its sources and sinks cannot be serialized as they are. Each is written as the record that it
 * was made from, which makes it again when it is read.
 */
public interface Kafka {
  /** What a record is taken to weigh, since brokers tell only how many there are. */
  int RECORD_BYTES = 200;

  /** How far a topic is read. */
  enum Extent {
    /** Each partition in turn, up to where it ended when the job started. */
    BATCH,
    ENDLESS,
    /** As a stream, which ends once it has caught up. */
    CAUGHT_UP
  }

  /** A LOAD, whose records are in the format of the other input. */
  record Reading(Topic topic, Input format, Extent extent) implements Serializable {
    private Object readResolve() {
      return topic.kafka().source(this);
    }
  }

  /**
   * A STORE.
   *
   * @param transactions what the ids of its transactions start with
   * @param commit the id of a batch job's {@link Commit}; null in a stream
   * @param submitter the process that built the job
   */
  record Writing(
      Topic topic,
      PartFormat format,
      String transactions,
      @Nullable String commit,
      String submitter)
      implements Serializable {
    private Object readResolve() {
      return commit == null ? topic.kafka().streamSink(this) : topic.kafka().batchSink(this);
    }
  }

  /** About how many records there are to read. */
  long count(Topic topic);

  /** Checks that the topic is there, and fits the timeout of transactions to its brokers. */
  Topic prepare(Topic topic);

  Source<Chunk, ?, ?> source(Reading load);

  Sink<Block> streamSink(Writing store);

  StoreSink batchSink(Writing store);
}
