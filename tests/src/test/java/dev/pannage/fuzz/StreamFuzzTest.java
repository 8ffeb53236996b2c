package dev.pannage.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pannage.harness.PannageEngine;
import dev.pannage.run.Cluster;
import dev.pannage.testing.Outcome;
import dev.pannage.testing.Rows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.util.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Random scripts give the same results on streams as on files. See docs/testing.md. */
class StreamFuzzTest {
  private static final long FROM = Long.getLong("fuzz.from", 0);
  private static final int COUNT = Integer.getInteger("fuzz.count", 8);

  /** The scripts run side by side, and all the tasks of each run at once. */
  private static final int SLOTS = 16;

  private static final Map<Verdict, Integer> tally = new ConcurrentSkipListMap<>();
  private static PannageEngine engine;

  private enum Verdict {
    SAME,
    SAME_AND_EMPTY,
    BATCH_FAILS,
    DIFFERENT
  }

  @BeforeAll
  static void start() throws Exception {
    engine = new PannageEngine(SLOTS);
  }

  @AfterAll
  static void stop() {
    engine.close();
    System.out.println("Streamed " + COUNT + " scripts from seed " + FROM + ": " + tally);
    assertThat(tally.getOrDefault(Verdict.BATCH_FAILS, 0))
        .as("scripts that fail as a batch")
        .isLessThanOrEqualTo(1 + COUNT / 10);
  }

  @TestFactory
  @Execution(ExecutionMode.CONCURRENT)
  Stream<DynamicTest> randomScripts() {
    return LongStream.range(FROM, FROM + COUNT)
        .mapToObj(seed -> dynamicTest("seed " + seed, () -> test(StreamGenerator.trial(seed))));
  }

  private static void test(StreamTrial trial) throws Exception {
    Outcome batch = engine.run(trial.batch().script());
    if (!batch.succeeded()) {
      tally.merge(Verdict.BATCH_FAILS, 1, Integer::sum);
      Assumptions.abort(String.join("\n", batch.err()));
    }
    List<String> expected = Rows.normalize(batch.out().subList(1, batch.out().size()), false);
    Path folder = Path.of("target/fuzz/stream-" + trial.batch().seed()).toAbsolutePath();
    FileUtils.deleteDirectory(folder.toFile());
    Files.write(Files.createDirectories(folder).resolve("expected.txt"), expected);
    try {
      trial.check(new Cluster(engine::environment, Cluster.Link.IN_PROCESS), folder, expected);
    } catch (AssertionError difference) {
      tally.merge(Verdict.DIFFERENT, 1, Integer::sum);
      String message = trial.batch().flags() + " " + difference.getMessage();
      Files.writeString(folder.resolve("difference.txt"), message);
      throw new AssertionError("differs from the batch: " + folder, difference);
    }
    tally.merge(expected.isEmpty() ? Verdict.SAME_AND_EMPTY : Verdict.SAME, 1, Integer::sum);
    FileUtils.deleteDirectory(folder.toFile());
  }
}
