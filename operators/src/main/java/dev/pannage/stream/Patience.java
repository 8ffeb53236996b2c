package dev.pannage.stream;

import java.io.Serializable;
import org.apache.flink.configuration.ReadableConfig;

/**
 * How the time of a LOAD moves, in milliseconds.
 *
 * @param disorder how far a row's time may lie before the latest one
 * @param ahead how far a row's time may lie after the wall clock
 * @param idle how long other LOADs wait for it while it has nothing to read
 */
public record Patience(long disorder, long ahead, long idle) implements Serializable {
  private static final java.time.Duration FOR_EVER = java.time.Duration.ofMillis(Long.MAX_VALUE);

  private static final java.time.Duration FOR_A_TOPIC = java.time.Duration.ofSeconds(15);

  /** A file brings the rows of any period at once, so a folder's silence says nothing of them. */
  public static Patience of(ReadableConfig settings, boolean isTopic) {
    return new Patience(
        settings.get(StreamSettings.DISORDER).toMillis(),
        settings.get(StreamSettings.AHEAD).toMillis(),
        settings
            .getOptional(StreamSettings.IDLE)
            .orElse(isTopic ? FOR_A_TOPIC : FOR_EVER)
            .toMillis());
  }

  long horizon(long now) {
    return now + Math.min(ahead, Long.MAX_VALUE - now);
  }
}
