package dev.pannage.run;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import java.time.Duration;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.configuration.RestartStrategyOptions;

/** Flink's settings for a stream, where neither the script nor the cluster has chosen. */
final class StreamDefaults {
  private static final Duration INTERVAL = Duration.ofSeconds(5);
  private static final Duration BUFFER_TIMEOUT = Duration.ofMillis(10);
  private static final int RESTARTS = 3;

  private StreamDefaults() {}

  /** What the settings lack. */
  static Configuration beside(ReadableConfig given) {
    Configuration defaults = new Configuration();
    Duration interval =
        given.getOptional(CheckpointingOptions.CHECKPOINTING_INTERVAL).orElse(INTERVAL);
    defaults
        .set(CheckpointingOptions.CHECKPOINTING_INTERVAL, interval)
        // However long a checkpoint takes, the tasks get as long again for their rows.
        .set(CheckpointingOptions.MIN_PAUSE_BETWEEN_CHECKPOINTS, interval)
        .set(
            CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
            ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION)
        .set(ExecutionOptions.BUFFER_TIMEOUT, BUFFER_TIMEOUT);
    given.toMap().keySet().forEach(defaults::removeKey);
    return defaults;
  }

  /** Flink's own default would run a row that always fails for ever. */
  static Configuration restarts(ReadableConfig given) {
    if (given.getOptional(RestartStrategyOptions.RESTART_STRATEGY).isPresent()) {
      return new Configuration();
    }
    return new Configuration()
        .set(RestartStrategyOptions.RESTART_STRATEGY, "exponential-delay")
        .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_ATTEMPTS, RESTARTS);
  }

  /** Refuses the settings under which rows could be lost or doubled. */
  static void check(ReadableConfig given, boolean needsStorage) {
    if (given.getOptional(CheckpointingOptions.CHECKPOINTING_INTERVAL).orElse(INTERVAL).isZero()) {
      throw refusal("a stream commits its rows at checkpoints, and these are turned off")
          .hint("give %s a value such as 5s", CheckpointingOptions.CHECKPOINTING_INTERVAL.key())
          .toException();
    }
    if (given.get(CheckpointingOptions.CHECKPOINTING_CONSISTENCY_MODE)
        != org.apache.flink.core.execution.CheckpointingMode.EXACTLY_ONCE) {
      throw refusal("with checkpoints that are at least once, a stream would count rows twice")
          .hint("add -D %s=EXACTLY_ONCE", CheckpointingOptions.CHECKPOINTING_CONSISTENCY_MODE.key())
          .toException();
    }
    if (needsStorage && given.get(CheckpointingOptions.CHECKPOINTS_DIRECTORY) == null) {
      throw refusal("a stream needs a folder for its checkpoints, and this cluster has none")
          .hint(
              "name one that all its machines share, in Flink's config.yaml or with -D %s=URL",
              CheckpointingOptions.CHECKPOINTS_DIRECTORY.key())
          .toException();
    }
  }

  private static Diagnostic refusal(String message) {
    return Diagnostic.error(ErrorCode.BAD_SETTING, null, "%s", message);
  }
}
