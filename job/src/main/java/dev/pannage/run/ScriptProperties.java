package dev.pannage.run;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Messages;
import dev.pannage.data.Secrets;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.dump.DumpFormat;
import dev.pannage.optimizer.Optimizer;
import dev.pannage.site.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** The values of SET, {@code -D} and {@code -P}, and of the flags that stand for a property. */
public record ScriptProperties(Map<String, String> values) {
  public static final String JOB_NAME = "job.name";
  public static final String MULTIQUERY = "opt.multiquery";
  public static final String STOP_ON_FAILURE = "stop.on.failure";
  public static final String AGGREGATE_WARNINGS = "aggregate.warning";
  public static final String RULES_OFF = "pig.optimizer.rules.disabled";
  public static final String DUMP_DIR = "pannage.dump-dir";

  public static final String STREAMED = "pannage.stream.aliases";
  public static final String STATE_DIR = "pannage.stream.state-dir";
  public static final String FRESH = "pannage.stream.fresh";
  static final String DRAIN = "pannage.stream.drain";

  /** A digest of a stream's script and parameters. It tells apart streams with the same name. */
  public static final String COMMAND = "pannage.stream.command";

  static final String DEFAULT_PARALLEL = "default_parallel";
  private static final String TIME_ZONE = "pig.datetime.default.tz";

  /** Hadoop's keys, which may hold credentials, stay out of the job's configuration. */
  private static final Pattern FLINK_KEY =
      Pattern.compile(
          "(execution|pipeline|parallelism|restart-strategy|taskmanager|jobmanager|slot|slotmanager"
              + "|cluster|classloader|state|metrics|collect-sink|pekko|heartbeat|pannage)\\..*"
              + "|io\\.tmp\\.dirs");

  public static final ScriptProperties NONE = new ScriptProperties(Map.of());

  /** These properties and one more. The span is that of the value, if a script gives it. */
  public ScriptProperties with(String key, String value, @Nullable Span span) {
    Secrets.note(key, value);
    if (span != null && decidesStart(key)) {
      throw Diagnostic.error(
              ErrorCode.BAD_SETTING, span, "%s must be known before the script is read", key)
          .hint("give it on the command line")
          .toException();
    }
    String expected = null;
    if (key.equals(DEFAULT_PARALLEL) && !value.matches("-?\\d{1,5}")) {
      expected = "a whole number of tasks";
    } else if (key.equals(DumpFormat.KEY) && DumpFormat.named(value) == null) {
      expected = "pig, table, csv or json";
    } else if (key.equals(TIME_ZONE) && !isZone(value)) {
      expected = "a zone such as 'Europe/Paris' or an offset such as '+08:00'";
    }
    if (expected != null) {
      throw Diagnostic.error(
              ErrorCode.BAD_SETTING, span, "%s must be %s, not '%s'", key, expected, value)
          .toException();
    }
    Map<String, String> more = new TreeMap<>(values);
    more.put(key, value);
    return new ScriptProperties(more);
  }

  private boolean decidesStart(String key) {
    return List.of(STREAMED, STATE_DIR, FRESH).contains(key)
        || (key.equals("execution.state-recovery.path") && !streamed().isEmpty());
  }

  private static boolean isZone(String id) {
    try {
      DateTimeZone.forID(id);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  public @Nullable String get(String key) {
    return values.get(key);
  }

  /** The aliases of the LOADs that are unbounded. */
  public Set<String> streamed() {
    String aliases = values.get(STREAMED);
    return aliases == null ? Set.of() : new TreeSet<>(List.of(aliases.split("\\s*,\\s*", -1)));
  }

  @Nullable String jobName() {
    String name = values.get(JOB_NAME);
    return name == null ? null : Messages.safeName(name);
  }

  public Configuration flink() {
    Configuration configuration = new Configuration();
    values.forEach(
        (key, value) -> {
          if (FLINK_KEY.matcher(key).matches()) {
            configuration.setString(key, value);
          }
        });
    return configuration;
  }

  boolean isOn(String key, boolean otherwise) {
    String value = values.get(key);
    return value == null ? otherwise : Boolean.parseBoolean(value);
  }

  /** 0 if it is not set. */
  public int defaultParallel() {
    String value = values.get(DEFAULT_PARALLEL);
    return Math.max(
        0,
        value != null
            ? Integer.parseInt(value)
            : flink().getOptional(CoreOptions.DEFAULT_PARALLELISM).orElse(0));
  }

  DumpFormat dumpFormat() {
    return requireNonNull(DumpFormat.named(values.getOrDefault(DumpFormat.KEY, "pig")));
  }

  Clock clock(long startMillis) {
    String zone = values.get(TIME_ZONE);
    return new Clock(zone != null ? zone : DateTimeZone.getDefault().getID(), startMillis);
  }

  Optimizer optimizer(Clock clock) {
    Set<String> rulesOff =
        new TreeSet<>(List.of(values.getOrDefault(RULES_OFF, "").split("[,\\s]+")));
    rulesOff.remove("");
    return new Optimizer(rulesOff, clock);
  }
}
