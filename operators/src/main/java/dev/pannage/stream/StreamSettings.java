package dev.pannage.stream;

import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;

/** The settings of a job that runs on streams. */
public final class StreamSettings {
  /** How far a row's time may lie before the latest one. */
  public static final ConfigOption<java.time.Duration> DISORDER =
      ConfigOptions.key("pannage.stream.disorder")
          .durationType()
          .defaultValue(java.time.Duration.ofMinutes(1));

  /** How far a row's time may lie after the wall clock, and still count in full. */
  public static final ConfigOption<java.time.Duration> AHEAD =
      ConfigOptions.key("pannage.stream.ahead")
          .durationType()
          .defaultValue(java.time.Duration.ofDays(1));

  /** How long other LOADs wait for one that has nothing to read; {@link Patience} has defaults. */
  public static final ConfigOption<java.time.Duration> IDLE =
      ConfigOptions.key("pannage.stream.idle").durationType().noDefaultValue();

  /** The absolute path of the folder for late rows, and for rows with no time. */
  public static final ConfigOption<String> LATE_DIR =
      ConfigOptions.key("pannage.stream.late-dir").stringType().noDefaultValue();

  /** The most tasks of a stage, whatever PARALLEL and {@code default_parallel} say. */
  public static final ConfigOption<Integer> MAX_TASKS =
      ConfigOptions.key("pannage.stream.max-tasks").intType().defaultValue(Integer.MAX_VALUE);

  private StreamSettings() {}
}
