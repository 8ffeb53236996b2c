package dev.pannage.cli;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.run.ExitStatus;
import dev.pannage.run.Failure;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The flags of the command line: Pig's, and our own. */
enum Flag {
  EXECUTE("e", "execute", "", "Run the statements that follow the flags"),
  FILE("f", "file", "FILE", "Run this script"),
  PARAM("p", "param", "NAME=VALUE", "Give a parameter its value"),
  PARAM_FILE("m", "param_file", "FILE", "Read parameters from a file"),
  PROPERTY("D", "define", "KEY=VALUE", "Set a property of Pig or Flink, as SET does"),
  PROPERTY_FILE("P", "propertyFile", "FILE", "Read properties from a file"),
  CHECK("c", "check", "", "Say which scripts, or which in a folder, are ready to run"),
  JSON(null, "json", "", "With -check: write the report as JSON, to standard output"),
  DRY_RUN("r", "dryrun", "", "Write SCRIPT.substituted and SCRIPT.expanded, and run nothing"),
  STREAM(null, "stream", "ALIAS", "Keep reading this LOAD as its data arrives; may be repeated"),
  STATE(null, "state", "DIR", "Keep an embedded stream's checkpoints in this folder"),
  FRESH(null, "fresh", "", "Drop an embedded stream's state, and read its input from the start"),
  DUMP_DIR(null, "dump-dir", "DIR", "Write each DUMP to a folder in DIR"),
  MEMORY(null, "memory", "SIZE", "Keep the whole process within this much memory, such as 1g"),
  DUMP_FORMAT(null, "dump-format", "FORMAT", "Print each DUMP as pig, table, csv or json"),
  UI(null, "ui", "", "Serve Flink's dashboard for an embedded run, on loopback"),
  STOP_ON_FAILURE("F", "stop_on_failure", "", "Stop at the first job that fails"),
  NO_MULTIQUERY("M", "no_multiquery", "", "Run each STORE as a job of its own"),
  OPTIMIZER_OFF("t", "optimizer_off", "RULE", "Turn off a rule of the optimizer, or All"),
  WARNING("w", "warning", "", "Show each task's warnings, not their totals"),
  PROFILE(null, "profile", "", "End with the rows and the time of each statement"),
  VERBOSE("v", "verbose", "", "Show the stack trace of an unexpected failure"),
  LOG_FILE("l", "logfile", "PATH", "Also write errors and warnings to this file or folder"),
  DEBUG("d", "debug", "LEVEL", "Show Flink's log: ERROR, WARN, INFO or DEBUG"),
  LOG4J_CONF("4", "log4jconf", "FILE", "Take the levels of Flink's log from a Log4j file"),
  BRIEF("b", "brief", "", "Leave the time out of Flink's log"),
  EXEC_TYPE("x", "exectype", "MODE", "Accepted: Flink runs the script in every mode"),
  NO_FETCH("N", "no_fetch", "", "Accepted: every DUMP is a job"),
  OUTPUT("o", "output", "JAR", "With pack: the jar to write"),
  INSTALL(null, "install", "", "Fetch all the libraries that scripts may need, for use offline"),
  VERSION("i", "version", "", "Print the version"),
  HELP("h", "help", "", "Print this text");

  private final @Nullable String letter;
  private final String word;
  private final String value;
  private final String meaning;

  Flag(@Nullable String letter, String word, String value, String meaning) {
    this.letter = letter;
    this.word = word;
    this.value = value;
    this.meaning = meaning;
  }

  /** The flag that an argument names, after any number of dashes. */
  static Flag named(String argument) {
    String name = argument.replaceFirst("^-+", "");
    for (Flag flag : values()) {
      if (name.equals(flag.letter) || name.equals(flag.word)) {
        return flag;
      }
    }
    throw new Failure(
        ExitStatus.PARSE_EXCEPTION,
        Diagnostic.error(ErrorCode.USAGE, null, "there is no flag %s", argument)
            .suggestNearest("-" + name, Arrays.stream(values()).map(Flag::word).toList())
            .hint("-help lists the flags"));
  }

  String word() {
    return "-" + word;
  }

  /** What the flag's value is; empty if it takes none. */
  String value() {
    return value;
  }

  static String usage() {
    StringBuilder text =
        new StringBuilder(
            """
            Usage: pannage [FLAGS] SCRIPT              Run a script; - is standard input
                   pannage [FLAGS]                     Start the shell, on a terminal or a pipe
                   pannage [FLAGS] -e STATEMENTS       Run statements
                   pannage -check [FLAGS] PATH...      Check scripts and folders of them, and run nothing
                   pannage pack SCRIPT [FLAGS] -o JAR  Make a jar for Flink's web UI
                   pannage test [FLAGS] PATH...        Run script tests, or folders of them

            """);
    for (Flag flag : values()) {
      String letter = flag.letter == null ? "    " : "-" + flag.letter + ", ";
      text.append(
          String.format("  %-26s%s\n", letter + flag.word() + " " + flag.value, flag.meaning));
    }
    return text.toString();
  }
}
