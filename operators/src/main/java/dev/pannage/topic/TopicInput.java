package dev.pannage.topic;

import dev.pannage.io.Chunk;
import dev.pannage.io.FieldInput;
import dev.pannage.io.FieldScanner;
import dev.pannage.io.Input;
import dev.pannage.io.RowInput;
import dev.pannage.io.RowScanner;
import dev.pannage.io.Selection;
import dev.pannage.site.Site;
import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.connector.source.Source;
import org.jspecify.annotations.Nullable;

/** A LOAD of a topic. It scans as the input that the loader would make of files. */
public abstract sealed class TopicInput implements Serializable {
  private static final long serialVersionUID = 1L;

  final Topic topic;
  private final Input format;
  private transient @Nullable Long size;

  private TopicInput(Topic topic, Input format) {
    this.topic = topic;
    this.format = format;
  }

  /** Throws a {@link DataException} if a record cannot hold the format. */
  public static Input of(Topic topic, Input format) {
    ValueReader.check(format);
    return format instanceof RowInput rows
        ? new Rows(topic, rows)
        : new Fields(topic, (FieldInput) format);
  }

  public final String location() {
    return topic.location();
  }

  public final boolean hasFiles() {
    return false;
  }

  public final Input scanned() {
    return format;
  }

  public final Input configured(Map<String, String> properties) {
    return of(topic.configured(properties), format);
  }

  public final long size() {
    if (size == null) {
      size = topic.kafka().count(topic) * Kafka.RECORD_BYTES;
    }
    return size;
  }

  public final Source<Chunk, ?, ?> source(int parallelism) {
    return topic.kafka().source(new Kafka.Reading(topic, format, Kafka.Extent.BATCH));
  }

  /** The source of a stream. It fails at once if the topic cannot be read. */
  public final Source<Chunk, ?, ?> stream(boolean ends) {
    long unused = size();
    return topic
        .kafka()
        .source(
            new Kafka.Reading(topic, format, ends ? Kafka.Extent.CAUGHT_UP : Kafka.Extent.ENDLESS));
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof TopicInput input
        && topic.equals(input.topic)
        && format.equals(input.format);
  }

  @Override
  public final int hashCode() {
    return Objects.hash(topic, format);
  }

  private static final class Fields extends TopicInput implements FieldInput {
    private static final long serialVersionUID = 1L;

    Fields(Topic topic, FieldInput format) {
      super(topic, format);
    }

    @Override
    public Class<? extends FieldScanner> scannerClass() {
      return ((FieldInput) scanned()).scannerClass();
    }
  }

  private static final class Rows extends TopicInput implements RowInput {
    private static final long serialVersionUID = 1L;

    Rows(Topic topic, RowInput format) {
      super(topic, format);
    }

    @Override
    public RowInput select(Selection selection) {
      return new Rows(topic, ((RowInput) scanned()).select(selection));
    }

    @Override
    public RowScanner scanner(Site site) {
      return ((RowInput) scanned()).scanner(site);
    }
  }
}
