package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.harness.RunningCommand;
import dev.pannage.run.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An embedded stream from one run to the next. */
class ResumeTest {
  @RegisterExtension static final Desk desk = new Desk();

  private static final String CLICKS = "clicks = LOAD 'in' AS (url:chararray, at:datetime);\n";
  private static final String COUNTS =
      CLICKS
          + "counts = FOREACH (GROUP clicks BY (url, TUMBLE(at, 'PT1M'))) GENERATE group.url, COUNT(clicks);\n";
  private static final String URLS = CLICKS + "urls = FOREACH clicks GENERATE url;\n";

  private static RunningCommand start(String script, String... flags) throws IOException {
    desk.write("script.pig", script);
    List<String> words = new ArrayList<>(List.of("-stream", "clicks", "-state", "state"));
    words.addAll(
        List.of("-Dexecution.checkpointing.interval=50ms", "-Dpannage.stream.interval=10ms"));
    words.addAll(List.of(flags));
    words.add("script.pig");
    Cluster cluster = new Cluster(desk.engine()::environment, Cluster.Link.IN_PROCESS);
    return new RunningCommand(cluster, desk.path(""), words);
  }

  private static String refusal(String script, String... flags) throws Exception {
    try (RunningCommand run = start(script, flags)) {
      assertThat(run.status()).as(run.err()).isNotZero();
      return run.err();
    }
  }

  private static void click(String url, String... times) throws IOException {
    RunningCommand.deliver(
        desk.path("in/" + UUID.randomUUID()),
        Stream.of(times).map(time -> url + "\t2027-01-01T" + time + "Z").toList());
  }

  private static List<String> stored(String folder) throws IOException {
    return RunningCommand.committed(desk.path(folder));
  }

  private static List<Path> snapshots() throws IOException {
    try (Stream<Path> files = Files.walk(desk.path("state"))) {
      return files.filter(file -> file.endsWith("_metadata")).toList();
    }
  }

  @Test
  void theSameCommandGoesOnAndNothingElseDoesInSilence() throws Exception {
    String script = "rmf out\n" + COUNTS + "STORE counts INTO 'out';\n";
    click("/a", "10:00:01", "10:00:02", "10:02:30");
    try (RunningCommand first = start(script)) {
      first.until("the first minute", () -> stored("out").equals(List.of("/a\t2")));
      assertThat(refusal(script)).contains("ALREADY_RUNNING", "~/state");
      assertThat(first.stop()).isZero();
      assertThat(first.err())
          .contains("starting a new stream", "read  3 rows", "the same command resumes");
    }
    assertThat(Files.getPosixFilePermissions(desk.path("state")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));

    assertThat(refusal(script.replace("PT1M", "PT2M"))).contains("INCOMPATIBLE_STATE", "-fresh");
    Files.move(desk.path("out"), desk.path("away"));
    assertThat(refusal(script)).contains("script.pig:4:1: error CANNOT_RESUME", "~/out is gone");
    Files.move(desk.path("away"), desk.path("out"));

    click("/a", "10:02:31", "10:09:00");
    try (RunningCommand second = start(script, "-Ddefault_parallel=3")) {
      second.until("the third minute", () -> stored("out").size() > 1);
      assertThat(second.stop()).isZero();
      assertThat(second.err()).contains("resuming the stream", "has begun: line 1");
    }
    assertThat(stored("out")).containsExactly("/a\t2", "/a\t2");
    assertThat(snapshots()).hasSize(1);

    Path snapshot = snapshots().get(0);
    Files.write(snapshot, Arrays.copyOf(Files.readAllBytes(snapshot), 40));
    assertThat(refusal(script)).contains("CANNOT_RESUME", "is damaged", "-fresh");
    Files.delete(snapshot);
    assertThat(refusal(script)).contains("CANNOT_RESUME", "its last checkpoint is gone");

    try (RunningCommand afresh = start(script, "-fresh", "-Dpannage.stream.until=now")) {
      assertThat(afresh.status()).as(afresh.err()).isZero();
      assertThat(afresh.err()).contains("starting a new stream", "the stream has ended");
    }
    assertThat(stored("out")).containsExactlyInAnyOrder("/a\t2", "/a\t2", "/a\t1");
    assertThat(snapshots()).isEmpty();
  }

  @Test
  void aFailureEndsTheRunAndTheMendedScriptResumesFromTheLastCheckpoint() throws Exception {
    click("/a", "10:00:00");
    try (RunningCommand run = start(URLS + "ASSERT urls BY url != '/b';\nSTORE urls INTO 'out';")) {
      run.until("a checkpoint", () -> !stored("out").isEmpty());
      click("/b", "10:00:00");
      assertThat(run.status()).isEqualTo(6);
      assertThat(run.err()).contains("script.pig:3:", "the same command resumes");
    }
    try (RunningCommand run = start(URLS + "STORE urls INTO 'out'; STORE urls INTO 'added';")) {
      run.until("the second row", () -> stored("out").size() > 1);
    }
    assertThat(stored("added")).containsExactly("/b");
    assertThat(stored("out")).containsExactlyInAnyOrder("/a", "/b");
  }

  @Test
  void aRetriedTaskHasItsWindowsAndItsBoundedRelationsAgain() throws Exception {
    desk.write("pages", "/a\t10\n/b\t100\n");
    desk.write("old", "/a\t2027-01-01T10:01:00Z\n");
    Path failed = desk.path("failed");
    desk.write(
        "once.awk",
        "/^.b/ && system(\"mkdir '%s' 2>/dev/null\") == 0 { exit 1 } { print }".formatted(failed));
    String script =
        CLICKS
            + """
            DEFINE once `awk -f once.awk` SHIP('once.awk');
            pages = LOAD 'pages' AS (url:chararray, worth:int);
            most = FOREACH (GROUP pages ALL) GENERATE MAX(pages.worth) AS worth;
            old = LOAD 'old' AS (url:chararray, at:datetime);
            live = STREAM clicks THROUGH once AS (url:chararray, at:datetime);
            known = JOIN (UNION old, live) BY url, pages BY url;
            minutes = GROUP known BY TUMBLE(at, 'PT1M');
            STORE (FOREACH minutes GENERATE SUM(known.worth), most.worth) INTO 'out';
            """;
    click("/a", "10:00:10", "10:01:10", "10:02:10");
    try (RunningCommand run =
        start(
            script,
            "-Ddefault_parallel=2",
            "-Drestart-strategy.type=fixed-delay",
            "-Drestart-strategy.fixed-delay.delay=0s")) {
      run.until("the first minute", () -> !stored("out").isEmpty());
      click("/b", "10:01:20", "10:09:00");
      run.until("two more minutes", () -> stored("out").size() >= 3);
    }
    assertThat(failed).exists();
    assertThat(stored("out")).containsExactlyInAnyOrder("10\t100", "120\t100", "10\t100");
  }

  @Test
  void boundedOutputsComeFirstAndOnlyOnceAndDumpsAreNotRepeatedAfterAStop() throws Exception {
    String script =
        Desk.PIGS + "STORE pigs INTO 'copy';\n" + COUNTS + "DUMP counts;\nDUMP clicks;\nDUMP pigs;";
    click("/a", "10:00:00");
    try (RunningCommand first = start(script)) {
      first.until("the click", () -> first.out().size() == 3);
      assertThat(first.stop()).isZero();
      assertThat(first.out())
          .containsExactly(
              "(ann,70)", "(bob,90)", "DUMP clicks (line 6)> (/a,2027-01-01T10:00:00.000Z)");
    }
    try (RunningCommand second = start(script, "-Dpannage.stream.drain=true")) {
      second.until("the start", () -> second.err().contains("resuming"));
      assertThat(second.stop()).isZero();
      assertThat(second.out()).containsExactly("DUMP counts (line 5)> (/a,1)");
      assertThat(second.err()).contains("lines 2, 7", "the stream has ended");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"table;│ /a        │", "csv;/a", "json;{\"url\":\"/a\"}"})
  void everyFormatPrintsARowAsItArrives(String format, String row) throws Exception {
    click("/a", "10:00:00");
    try (RunningCommand run = start(URLS + "DUMP urls;", "-dump-format", format)) {
      run.untilPrinted(row);
    }
  }

  @Test
  void aLateRowIsReportedWhileTheStreamRuns() throws Exception {
    click("/a", "10:00:00", "10:05:00");
    try (RunningCommand run = start(COUNTS + "DUMP counts;")) {
      run.untilPrinted("(/a,1)");
      click("/late", "10:00:30");
      run.until("the warning", () -> run.err().contains("warning LATE_ROW"));
      assertThat(run.err()).contains("state/late/clicks");
    }
    assertThat(stored("state/late/clicks")).singleElement().asString().startsWith("/late\t");
  }
}
