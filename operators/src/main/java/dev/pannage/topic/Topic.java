package dev.pannage.topic;

import dev.pannage.data.DataException;
import dev.pannage.extension.ClassPath;
import dev.pannage.extension.LocalCopies;
import dev.pannage.io.Input;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A Kafka topic, with all that it takes to reach it.
 *
 * @param brokers with commas between them; empty if a setting names them
 * @param settings those of the script's properties that concern Kafka, under their whole keys
 */
public record Topic(String brokers, String name, ClassPath libraries, Map<String, String> settings)
    implements Serializable {
  private static final String CLIENT = "kafka.";
  private static final String OWN = "pannage.kafka.";
  private static final String BROKERS = "bootstrap.servers";
  private static final String STREAM_ID = "pannage.stream.id";
  private static final String COMMAND = "pannage.stream.command";

  /** The same topic under a script's properties. */
  public Topic configured(Map<String, String> properties) {
    Map<String, String> kept = new HashMap<>(properties);
    kept.keySet()
        .removeIf(
            key ->
                !key.startsWith(CLIENT)
                    && !key.startsWith(OWN)
                    && !key.equals(STREAM_ID)
                    && !key.equals(COMMAND));
    return new Topic(brokers, name, libraries, Map.copyOf(kept));
  }

  /** It names only the first broker, since a comma would part it in two. */
  public String location() {
    return Input.TOPIC + brokers.split(",", 2)[0] + "/" + name;
  }

  /** The properties of Kafka's clients: the script's, and else the given ones. */
  public Properties client(Map<String, String> defaults) {
    Properties client = new Properties();
    client.putAll(defaults);
    settings.forEach(
        (key, value) -> {
          if (key.startsWith(CLIENT)) {
            client.setProperty(key.substring(CLIENT.length()), value);
          }
        });
    if (!brokers.isEmpty()) {
      client.setProperty(BROKERS, brokers);
    } else if (!client.containsKey(BROKERS)) {
      throw new DataException(
          location()
              + " names no broker; write kafka://HOST:PORT/"
              + name
              + ", or SET "
              + CLIENT
              + BROKERS);
    }
    return client;
  }

  /** The same, with a value for a client's property unless the script gives one. */
  public Topic withDefault(String key, String value) {
    Map<String, String> more = new HashMap<>(settings);
    more.putIfAbsent(CLIENT + key, value);
    return new Topic(brokers, name, libraries, Map.copyOf(more));
  }

  /** The value of {@code pannage.kafka.NAME}. */
  public String option(String option, String otherwise) {
    return settings.getOrDefault(OWN + option, otherwise);
  }

  /** What the runs of one stream share, and no other stream has; null if that is not known. */
  public @Nullable String streamId() {
    return settings.containsKey(STREAM_ID) ? settings.get(STREAM_ID) + settings.get(COMMAND) : null;
  }

  Kafka kafka() {
    LocalCopies.holdNativeLibraries();
    return libraries.loader().create(Kafka.class, "dev.pannage.kafka.KafkaBridge");
  }

  /** The settings may hold credentials. */
  @Override
  public String toString() {
    return location();
  }
}
