package dev.pannage.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.harness.LoopbackKafka;
import dev.pannage.io.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.util.function.FunctionWithException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills streams of {@code bin/pannage}. Only {@code tests/failures/check} runs it. */
class StreamKills {
  private static final String LAUNCHER =
      System.getenv().getOrDefault("PANNAGE", Desk.REPOSITORY.resolve("bin/pannage").toString());
  private static final String SCRIPT =
      """
      SET default_parallel 2;
      a = LOAD '$in' AS (n:long, key:int);
      STORE a INTO '$rows';
      b = GROUP a BY (key, TUMBLE(ToDate(n * 100), 'PT2S'));
      STORE (FOREACH b GENERATE group.$0, ToMilliSeconds(group.$1), COUNT(a), SUM(a.n)) INTO '$sums';
      """;
  private static final int BATCH = 30;
  private static final int KEYS = 3;
  private static final long FAR_AHEAD = 1_000_000_000;
  private static final long PATIENCE_MILLIS = 180_000;

  @TempDir Path home;

  /** Where a run's input and outputs are. */
  private interface Medium {
    String location(String name);

    void feed(String name, List<String> lines, Random random) throws Exception;

    List<String> read(String name) throws Exception;
  }

  @Test
  void folder() throws Exception {
    kill(names -> new Folders());
  }

  @Test
  void kafka() throws Exception {
    try (LoopbackKafka kafka = new LoopbackKafka(home)) {
      kill(
          names -> {
            assertThat(kafka.openTransactions()).isEmpty();
            kafka.create(3, names);
            return new Topics(kafka);
          });
      assertThat(kafka.openTransactions()).isEmpty();
    }
  }

  private void kill(FunctionWithException<String[], Medium, Exception> media) throws Exception {
    long seed = Long.getLong("kills.seed", 0);
    Random random = new Random(seed);
    Files.writeString(home.resolve("s.pig"), SCRIPT);
    long startMillis = 0;
    for (int number = 1; number <= Integer.getInteger("kills.runs", 20); number++) {
      Run run =
          new Run(
              number,
              media.apply(new String[] {"in" + number, "rows" + number, "sums" + number}),
              random);
      try {
        long began = System.currentTimeMillis();
        run.start();
        // Starting takes most of a run, so only one kill in five falls there.
        boolean isEarly = startMillis > 0 && random.nextInt(5) == 0;
        if (!isEarly) {
          run.feedUntil(() -> !run.read("rows").isEmpty());
          startMillis = System.currentTimeMillis() - began;
        }
        long moment = System.currentTimeMillis() + random.nextLong(isEarly ? startMillis : 1500);
        run.feedUntil(() -> System.currentTimeMillis() >= moment);
        run.kill();
        int committed = run.read("rows").size();
        int fed = run.fed.size();
        run.finish();
        System.out.printf(
            "seed %d, run %d: killed after %d ms with %d of %d rows committed; all %d came once%n",
            seed, number, moment - began, committed, fed, run.fed.size());
      } finally {
        run.kill();
      }
    }
  }

  private final class Run {
    final List<String> fed = new ArrayList<>();
    private final Map<String, long[]> windows = new HashMap<>();
    private final int number;
    private final Medium medium;
    private final Random random;
    private final Path errors = home.resolve("errors");
    private Process process;

    Run(int number, Medium medium, Random random) {
      this.number = number;
      this.medium = medium;
      this.random = new Random(random.nextLong());
    }

    void start() throws IOException {
      List<String> words =
          new ArrayList<>(List.of(LAUNCHER, "-stream", "a", "-state", "state" + number));
      words.addAll(
          List.of(
              "-Dexecution.checkpointing.interval=150ms",
              "-Dpannage.stream.interval=50ms",
              "-Dpannage.stream.disorder=PT30S"));
      words.add("-Dio.tmp.dirs=" + home);
      for (String name : List.of("in", "rows", "sums")) {
        words.addAll(List.of("-p", name + "=" + medium.location(name + number)));
      }
      words.add("s.pig");
      process =
          new ProcessBuilder(words)
              .directory(home.toFile())
              .redirectErrorStream(true)
              .redirectOutput(errors.toFile())
              .start();
    }

    void kill() throws InterruptedException {
      process.destroyForcibly().waitFor();
    }

    List<String> read(String output) throws Exception {
      return medium.read(output + number);
    }

    void feedUntil(Callable<Boolean> condition) throws Exception {
      await(
          () -> {
            List<String> lines = new ArrayList<>();
            for (long n = fed.size(); lines.size() < BATCH; n++) {
              lines.add(n + "\t" + n % KEYS);
              long[] window =
                  windows.computeIfAbsent(n % KEYS + "\t" + n / 20 * 2000, key -> new long[2]);
              window[0]++;
              window[1] += n;
            }
            feed(lines);
            return condition.call();
          });
    }

    private void feed(List<String> lines) throws Exception {
      medium.feed("in" + number, lines, random);
      fed.addAll(lines);
    }

    private void await(Callable<Boolean> condition) throws Exception {
      for (long end = System.currentTimeMillis() + PATIENCE_MILLIS;
          !condition.call();
          Thread.sleep(50)) {
        assertThat(process.isAlive() && System.currentTimeMillis() < end)
            .as(() -> "the stream goes on: " + said())
            .isTrue();
      }
    }

    private String said() {
      return Assertions.contentOf(errors.toFile());
    }

    /** Runs the same command again, closes the windows with one more row, and compares. */
    void finish() throws Exception {
      start();
      String resumed = fed.size() + "\t" + fed.size() % KEYS;
      feedUntil(() -> read("rows").contains(resumed));
      // Partitions are read at their own pace, so the last row waits for all the others.
      await(() -> read("rows").containsAll(fed));
      feed(List.of(FAR_AHEAD + "\t0"));
      await(() -> read("sums").size() >= windows.size());
      process.destroy();
      assertThat(process.waitFor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)).as(this::said).isTrue();

      assertThat(said()).doesNotContain("warning", "error");
      assertThat(read("rows").stream().sorted()).isEqualTo(fed.stream().sorted().toList());
      assertThat(read("sums").stream().sorted())
          .isEqualTo(
              windows.entrySet().stream()
                  .map(
                      each -> each.getKey() + "\t" + each.getValue()[0] + "\t" + each.getValue()[1])
                  .sorted()
                  .toList());
    }
  }

  private final class Folders implements Medium {
    private int count;

    @Override
    public String location(String name) {
      return name;
    }

    @Override
    public void feed(String name, List<String> lines, Random random) throws Exception {
      Path in = Files.createDirectories(home.resolve(name));
      if (random.nextBoolean()) {
        Files.write(in.resolve("file" + count++), lines);
      } else {
        String text = String.join("\n", lines) + "\n";
        int cut = random.nextInt(text.length());
        Files.writeString(in.resolve("log"), text.substring(0, cut), CREATE, APPEND);
        Thread.sleep(20);
        Files.writeString(in.resolve("log"), text.substring(cut), APPEND);
      }
    }

    @Override
    public List<String> read(String name) throws IOException {
      List<String> lines = new ArrayList<>();
      for (FileStatus part : InputFiles.present("file:" + home.resolve(name))) {
        lines.addAll(Files.readAllLines(Path.of(part.getPath().getPath())));
      }
      return lines;
    }
  }

  private record Topics(LoopbackKafka kafka) implements Medium {
    @Override
    public String location(String name) {
      return kafka.url(name);
    }

    @Override
    public void feed(String name, List<String> lines, Random random) throws Exception {
      kafka.send(name, random.nextInt(3), lines.toArray(String[]::new));
    }

    @Override
    public List<String> read(String name) {
      return kafka.read(name);
    }
  }
}
