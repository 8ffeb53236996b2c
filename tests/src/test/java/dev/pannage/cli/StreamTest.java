package dev.pannage.cli;

import static dev.pannage.cli.Desk.PIGS;
import static dev.pannage.cli.Desk.ROWS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pannage.process.Programs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands that misbehave, and the files around them. They need only a POSIX system. */
@Timeout(60)
class StreamTest {
  @RegisterExtension static final Desk desk = new Desk();

  private static final int MANY = 200_000;
  private static final String NUMBERS = "numbers = LOAD 'numbers' AS (n:int);\n";
  private static final String COUNT = "DUMP (FOREACH (GROUP out ALL) GENERATE COUNT_STAR(out));";
  private static final String SLEEPER = "sleep 600 &\necho $! > pid.new; mv pid.new pid\n";

  private static void writeNumbers() throws IOException {
    desk.write(
        "numbers", IntStream.range(0, MANY).mapToObj(n -> n + "\n").collect(Collectors.joining()));
  }

  /** Counts the lines that a shell script gives for far more input than a pipe holds. */
  private static Desk.Result countThrough(String shellScript) throws IOException {
    writeNumbers();
    desk.write("command.sh", shellScript);
    return desk.script(NUMBERS + "out = STREAM numbers THROUGH `sh command.sh`;\n" + COUNT);
  }

  @Test
  void aCommandMayStopReading() throws IOException {
    assertThat(countThrough("head -n 3").out()).isEqualTo("(3)\n");
  }

  @Test
  void aCommandMayWriteMuchBeforeItReads() throws IOException {
    assertThat(countThrough("cat numbers numbers; cat").out()).isEqualTo("(" + 3 * MANY + ")\n");
  }

  @Test
  void aCommandMayCloseItsOutputAndReadOn() throws IOException {
    assertThat(countThrough("echo one; exec >&-; cat >/dev/null").out()).isEqualTo("(1)\n");
  }

  @Test
  void aFailureAfterAFloodNamesTheLineTheStatusAndTheLastWords() throws IOException {
    PrintStream standard = System.err;
    ByteArrayOutputStream shown = new ByteArrayOutputStream();
    System.setErr(new PrintStream(shown, true, StandardCharsets.UTF_8));
    try {
      Desk.Result result = countThrough("cat numbers numbers >&2; echo 'no more' >&2; exit 3");
      assertThat(result.status()).isNotZero();
      assertThat(result.err())
          .startsWith("script.pig:2:7: error COMMAND_FAILED: `sh command.sh` exited with status 3")
          .contains("    199999\n    no more\n")
          .hasSizeLessThan(1000);
    } finally {
      System.setErr(standard);
    }
    assertThat(shown.size()).isBetween(1 << 20, 5 << 18);
  }

  @Test
  void aFailedCommandStoresNothing() throws IOException {
    Desk.Result result =
        desk.script(PIGS + "STORE (STREAM pigs THROUGH `sh -c 'cat; exit 1'`) INTO 'out';");
    assertThat(result.status()).isEqualTo(2);
    assertThat(desk.list(".")).containsExactly("pigs.tsv", "script.pig");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat", "exit 1"})
  void whatACommandLeavesInTheBackgroundIsKilled(String ending) throws Exception {
    assumeTrue(Programs.find("setsid") != null);
    assertThat(countThrough(SLEEPER + ending).status() == 0).isEqualTo(ending.equals("cat"));
    awaitDeathOfSleeper();
  }

  @Test
  void soIsWhatHasMovedToAnotherGroup() throws Exception {
    assumeTrue(Programs.find("setsid") != null && Programs.find("timeout") != null);
    desk.write("sleeper.sh", SLEEPER + "wait");
    Desk.Result result =
        countThrough("timeout 600 sh sleeper.sh &\nuntil [ -e pid ]; do sleep 1; done; cat");
    assertThat(result.status()).isZero();
    awaitDeathOfSleeper();
  }

  @Test
  void cancellingKillsACommandThatNeverReads() throws Exception {
    FutureTask<Desk.Result> run = new FutureTask<>(() -> countThrough(SLEEPER + "wait"));
    Thread client = new Thread(run);
    client.start();
    while (!Files.exists(desk.path("pid"))) {
      Thread.sleep(20);
    }
    client.interrupt();
    assertThat(run.get().status()).isNotZero();
    awaitDeathOfSleeper();
  }

  /** A zombie has no command. The class's timeout is what fails. */
  private static void awaitDeathOfSleeper() throws Exception {
    long pid = Long.parseLong(Files.readString(desk.path("pid")).strip());
    while (ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent()) {
      Thread.sleep(20);
    }
  }

  @Test
  void eachTaskHasFilesOfItsOwnAndOrderSurvives() throws IOException {
    writeNumbers();
    desk.write("result", "mine");
    Desk.Result result =
        desk.script(
            NUMBERS
                + "DEFINE copy `cp rows result` INPUT('rows') OUTPUT('result');\n"
                + "STORE (STREAM (ORDER numbers BY n PARALLEL 3) THROUGH copy) INTO 'out';\n"
                + "cat out");
    assertThat(desk.list("out")).hasSize(4);
    assertThat(result.out().equals(Files.readString(desk.path("numbers")))).isTrue();
    assertThat(desk.path("result")).hasContent("mine");
  }

  @Test
  void shippedAndCachedFilesStandBesideThoseOfTheStartFolder() throws IOException {
    desk.write("tools/greet", "#!/bin/sh\ncat >/dev/null; cat shipped cached beside\n");
    desk.write("tools/shipped", "a\n");
    desk.write("data/part", "b\n");
    desk.write("beside", "c\n");
    Desk.Result result =
        desk.script(
            PIGS
                + "DEFINE greet `greet` SHIP('tools/greet', 'tools/shipped') CACHE('data/part#cached');\n"
                + "DUMP (STREAM pigs THROUGH greet);");
    assertThat(result.out()).isEqualTo("(a)\n(b)\n(c)\n");
    assertThat(desk.list(".")).containsExactly("beside", "data", "pigs.tsv", "script.pig", "tools");
    assertThat(desk.list("tools")).containsExactly("greet", "shipped");
  }

  @Test
  void furtherOutputsAndLogsAreCommittedWithTheStore() throws IOException {
    desk.write("both.sh", "tee copy; echo note >&2");
    desk.script(
        PIGS
            + "DEFINE both `sh both.sh` OUTPUT(stdout, 'copy') STDERR('/both' LIMIT 1);\n"
            + "STORE (STREAM pigs THROUGH both) INTO 'out';");
    assertThat(desk.path("out/copy/part-00000")).hasSameTextualContentAs(desk.path("pigs.tsv"));
    assertThat(desk.path("out/_logs/both/part-00000")).hasContent("note");
  }

  @Test
  void checkingRunsNoCommandAndARunRunsItOnce() throws IOException {
    String script = PIGS + "DUMP (STREAM pigs THROUGH `tee -a seen`);";
    assertThat(desk.script(script, "-check").status()).isZero();
    assertThat(desk.path("seen")).doesNotExist();
    assertThat(desk.script(script).out()).isEqualTo(ROWS);
    assertThat(desk.path("seen")).hasSameTextualContentAs(desk.path("pigs.tsv"));
  }

  @Test
  void aShippedFileMayComeFromAnEarlierCommand() throws IOException {
    Desk.Result result =
        desk.script(
            PIGS
                + "sh mkdir made && echo cat > made/tool\n"
                + "DEFINE tool `sh tool` SHIP('made/tool');\n"
                + "DUMP (STREAM pigs THROUGH tool);");
    assertThat(result.out()).isEqualTo(ROWS);
  }

  @Test
  void aCommandsFilesAreNeverTheUsersOwn() throws IOException {
    desk.write("data/rows", "mine");
    desk.write("rows", "mine");
    desk.write("result", "mine");
    String script = PIGS + "DEFINE copy `cp rows result` @; DUMP (STREAM pigs THROUGH copy);";

    for (String path : List.of("data/rows", "data/../rows", "..", desk.path("rows").toString())) {
      for (String clause : List.of("INPUT('@')", "OUTPUT('@')", "OUTPUT(stdout, '@')")) {
        assertThat(desk.script(script.replace("@", clause.replace("@", path))).err())
            .contains("take the name of a file, not a path");
      }
    }
    assertThat(desk.script(script.replace("@", "INPUT('./rows') OUTPUT('result')")).out())
        .isEqualTo(Desk.ROWS);
    for (String name : List.of("data/rows", "rows", "result")) {
      assertThat(desk.path(name)).hasContent("mine");
    }
  }

  @Test
  void namesAndValuesNeverReachTheShell() throws IOException {
    desk.write("a b;$(touch x)'", "ok\n");
    desk.write("show.sh", "cat a\\ b*; echo \"$greeting\"; echo \"[$secret]\"");
    Desk.Result result =
        desk.script(
            PIGS
                + "DEFINE show `sh show.sh` SHIP('a b*') INPUT('in; touch y');\n"
                + "DUMP (STREAM pigs THROUGH show);",
            "-Dgreeting=$(touch z)",
            "-Dsecret=1",
            "-Dpig.streaming.environment=greeting");
    assertThat(result.out()).isEqualTo("(ok)\n($(touch z))\n([])\n");
  }
}
