package dev.pannage.watch;

import dev.pannage.data.DataException;
import java.io.Serializable;
import java.time.Duration;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.configuration.ReadableConfig;

/**
 * How folders are watched.
 *
 * @param until empty for a stream with no end
 */
public record WatchSettings(long intervalMillis, long settleMillis, String until)
    implements Serializable {
  /** The time between two listings. */
  public static final ConfigOption<Duration> INTERVAL =
      ConfigOptions.key("pannage.stream.interval")
          .durationType()
          .defaultValue(Duration.ofMillis(500));

  /** How long a file that looks unfinished must stay unchanged before it is read as it is. */
  public static final ConfigOption<Duration> SETTLE =
      ConfigOptions.key("pannage.stream.settle")
          .durationType()
          .defaultValue(Duration.ofSeconds(15));

  /** Ends the stream: {@code now}, or once the folder holds a file of this name. */
  public static final ConfigOption<String> UNTIL =
      ConfigOptions.key("pannage.stream.until").stringType().defaultValue("");

  static final String NOW = "now";

  /** Throws a {@link DataException} if a setting is wrong. */
  public static WatchSettings of(ReadableConfig configuration) {
    String until = configuration.get(UNTIL);
    if (!until.isEmpty() && !until.equals(NOW) && !until.matches("[_.][^/\\\\]+")) {
      throw new DataException(
          UNTIL.key()
              + " must be 'now', or the name of a hidden file such as '_END', not '"
              + until
              + "'");
    }
    return new WatchSettings(
        Math.max(1, configuration.get(INTERVAL).toMillis()),
        configuration.get(SETTLE).toMillis(),
        until);
  }

  public boolean ends() {
    return !until.isEmpty();
  }
}
