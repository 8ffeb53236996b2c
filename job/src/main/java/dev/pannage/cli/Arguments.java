package dev.pannage.cli;

import static java.util.Objects.requireNonNull;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.dump.DumpFormat;
import dev.pannage.flink.Settings;
import dev.pannage.io.Folders;
import dev.pannage.preprocess.Host;
import dev.pannage.run.ExitStatus;
import dev.pannage.run.Failure;
import dev.pannage.run.ScriptProperties;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command line, taken apart.
 *
 * @param packs whether its first word is "pack"
 * @param tests whether the first word beside its flags is "test"
 * @param operands what follows the flags
 */
record Arguments(
    boolean packs, boolean tests, Map<Flag, List<String>> flags, List<String> operands) {
  private static final Pattern MODE =
      Pattern.compile("(?i)local|mapred(uce)?|(tez|spark)(_local)?|flink");

  /**
   * As in Pig, the flags end at the first operand; only {@code pack}, {@code test} and {@code
   * -check} take them anywhere.
   */
  static Arguments parse(List<String> words) {
    Deque<String> rest = new ArrayDeque<>(words);
    boolean packs = "pack".equals(rest.peekFirst()) && rest.remove("pack");
    Map<Flag, List<String>> flags = new EnumMap<>(Flag.class);
    List<String> operands = new ArrayList<>();
    boolean tests = false;
    while (!rest.isEmpty()) {
      String word = rest.removeFirst();
      if (word.equals("--")) {
        operands.addAll(rest);
        rest.clear();
      } else if (word.equals("test")
          && !packs
          && !tests
          && operands.isEmpty()
          && Stream.of(Flag.EXECUTE, Flag.FILE, Flag.CHECK, Flag.DRY_RUN)
              .noneMatch(flags::containsKey)) {
        tests = true;
      } else if (!word.startsWith("-")
          || word.equals("-")
          || (!packs && !tests && !flags.containsKey(Flag.CHECK) && !operands.isEmpty())) {
        operands.add(word);
      } else if (word.startsWith("-D") && word.length() > 2) {
        flags.computeIfAbsent(Flag.PROPERTY, flag -> new ArrayList<>()).add(word.substring(2));
      } else {
        Flag flag = Flag.named(word);
        flags.computeIfAbsent(flag, first -> new ArrayList<>()).add(value(flag, word, rest));
      }
    }
    return new Arguments(packs, tests, flags, operands);
  }

  private static String value(Flag flag, String word, Deque<String> rest) {
    if (flag.value().isEmpty()) {
      return "";
    }
    String value = rest.pollFirst();
    if (value == null || (value.startsWith("-") && value.length() > 1)) {
      throw misuse(
          ExitStatus.PARSE_EXCEPTION, word + " needs a value: " + word + " " + flag.value());
    }
    if (flag == Flag.MEMORY) {
      throw misuse(
          ExitStatus.OTHER_EXCEPTION,
          "only bin/pannage takes " + word + "; on a cluster, set taskmanager.memory.process.size");
    }
    if (flag == Flag.EXEC_TYPE && !MODE.matcher(value).matches()) {
      throw misuse(
          ExitStatus.PIG_EXCEPTION, "Pig has no mode '" + value + "'; leave " + word + " out");
    }
    return value;
  }

  static Failure misuse(ExitStatus status, String message) {
    return new Failure(status, Diagnostic.error(ErrorCode.USAGE, null, message));
  }

  boolean has(Flag flag) {
    return flags.containsKey(flag);
  }

  List<String> all(Flag flag) {
    return flags.getOrDefault(flag, List.of());
  }

  @Nullable String last(Flag flag) {
    return has(flag) ? all(flag).get(all(flag).size() - 1) : null;
  }

  /** The path of the script; null for {@code -e} and standard input. */
  @Nullable String script() {
    String path = has(Flag.FILE) || operands.isEmpty() ? last(Flag.FILE) : operands.get(0);
    return has(Flag.EXECUTE) || "-".equals(path) ? null : path;
  }

  /** The operands after the script, which Pig passes to no Pig Latin script. */
  List<String> surplus() {
    int used =
        has(Flag.EXECUTE) || has(Flag.CHECK)
            ? operands.size()
            : has(Flag.FILE) ? 0 : Math.min(1, operands.size());
    return operands.subList(used, operands.size());
  }

  /** Whether it asks for a script to be run, which takes a cluster. */
  boolean runsJobs() {
    return !packs
        && Stream.of(Flag.HELP, Flag.VERSION, Flag.INSTALL, Flag.CHECK, Flag.DRY_RUN)
            .noneMatch(this::has);
  }

  /** Whether it gives no script at all, not even {@code -}. */
  boolean startsShell() {
    return runsJobs() && !tests && operands.isEmpty() && !has(Flag.FILE) && !has(Flag.EXECUTE);
  }

  /** The flags that run the script later, and after which more flags may follow. */
  List<String> forPackedScript(String path) {
    List<String> words = flagWords();
    words.addAll(List.of(Flag.FILE.word(), path));
    return words;
  }

  /** The flags, for another command line. */
  List<String> flagWords() {
    List<String> words = new ArrayList<>();
    flags.forEach(
        (flag, values) -> {
          for (String value : flag == Flag.OUTPUT ? List.<String>of() : values) {
            words.addAll(
                flag.value().isEmpty() ? List.of(flag.word()) : List.of(flag.word(), value));
          }
        });
    return words;
  }

  /** As in Pig, a {@code -P} file overrides {@code -D}. */
  ScriptProperties properties(Host host) {
    Map<String, String> values = new LinkedHashMap<>();
    String script = script();
    values.put(
        ScriptProperties.JOB_NAME,
        "PigLatin:" + (script == null ? "DefaultJobName" : new File(script).getName()));
    for (String property : all(Flag.PROPERTY)) {
      String[] parts = property.split("=", 2);
      if (parts.length < 2) {
        throw misuse(ExitStatus.PARSE_EXCEPTION, "-D needs KEY=VALUE, not '" + property + "'");
      }
      values.put(parts[0], parts[1]);
    }
    all(Flag.PROPERTY_FILE).forEach(path -> values.putAll(readProperties(host, path)));
    all(Flag.STOP_ON_FAILURE)
        .forEach(given -> values.put(ScriptProperties.STOP_ON_FAILURE, "true"));
    all(Flag.NO_MULTIQUERY).forEach(given -> values.put(ScriptProperties.MULTIQUERY, "false"));
    all(Flag.PROFILE).forEach(given -> values.put(Settings.PROFILE.key(), "true"));
    all(Flag.WARNING).forEach(given -> values.put(ScriptProperties.AGGREGATE_WARNINGS, "false"));
    all(Flag.DUMP_DIR).forEach(folder -> values.put(ScriptProperties.DUMP_DIR, folder));
    all(Flag.DUMP_FORMAT).forEach(format -> values.put(DumpFormat.KEY, format));
    all(Flag.OPTIMIZER_OFF)
        .forEach(rule -> values.merge(ScriptProperties.RULES_OFF, rule, (a, b) -> a + "," + b));
    if (has(Flag.STREAM)) {
      values.put(ScriptProperties.STREAMED, String.join(",", all(Flag.STREAM)));
    }
    if (has(Flag.STATE)) {
      values.put(ScriptProperties.STATE_DIR, requireNonNull(last(Flag.STATE)));
    }
    if (has(Flag.FRESH)) {
      values.put(ScriptProperties.FRESH, "true");
    }
    ScriptProperties properties = ScriptProperties.NONE;
    for (Map.Entry<String, String> entry : values.entrySet()) {
      properties = properties.with(entry.getKey(), entry.getValue(), null);
    }
    return properties;
  }

  static Map<String, String> readProperties(Host host, String path) {
    Properties file = new Properties();
    try {
      file.load(new StringReader(host.read(path).text()));
    } catch (IOException | IllegalArgumentException e) {
      throw misuse(
          ExitStatus.OTHER_EXCEPTION, "cannot read the properties in " + path + ": " + reason(e));
    }
    Map<String, String> values = new TreeMap<>();
    file.stringPropertyNames().forEach(key -> values.put(key, file.getProperty(key).strip()));
    return values;
  }

  static String reason(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "it does not exist";
    }
    return e instanceof IOException failure
        ? Folders.reason(failure)
        : String.valueOf(e.getMessage());
  }
}
