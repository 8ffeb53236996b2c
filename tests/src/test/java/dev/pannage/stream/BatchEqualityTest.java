package dev.pannage.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joda.time.Instant;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of statement gives the batch run's rows, across a savepoint and a rescaling. */
class BatchEqualityTest {
  @RegisterExtension static final Rig.Flink CLUSTER = new Rig.Flink();

  private static final int ROUNDS = 8;
  private static final int ROUND_SECONDS = 150;

  private static final String SCRIPT =
      """
      a = LOAD '~/a' AS (k:chararray, v:int, at:datetime);
      b = LOAD '~/b' AS (k:chararray, v:int, at:datetime);
      old = LOAD '~/old' AS (k:chararray, v:int, at:datetime);
      keys = LOAD '~/keys' AS (k:chararray, weight:int);

      g = GROUP a BY (k, TUMBLE(at, 'PT1M'));
      sums = FOREACH g {
        values = DISTINCT a.v;
        sorted = ORDER a BY v DESC, at;
        top = LIMIT sorted 2;
        GENERATE FLATTEN(group) AS (k, minute), SUM(a.v) AS total, MAX(a.at) AS last,
          COUNT(values) AS different, top.(v, at) AS top;
      };
      DUMP sums;
      DUMP (FOREACH (GROUP sums BY TUMBLE(last, 'PT150S')) GENERATE group, SUM(sums.total));

      lasts = FOREACH (GROUP sums BY minute) GENERATE FLATTEN(TOP(2, 0, sums));
      DUMP (FOREACH (GROUP lasts BY minute) GENERATE group, MIN(lasts.k));
      hops = FOREACH (UNION a, b, old) GENERATE k, v, FLATTEN(HOP(at, 'PT3M', 'PT1M')) AS start;
      seen = DISTINCT hops PARALLEL 1;
      DUMP (FOREACH (GROUP seen BY start) GENERATE group, COUNT(seen));

      heavy = LIMIT (ORDER (FOREACH (GROUP keys BY k PARALLEL 2) GENERATE group AS k,
        SUM(keys.weight) AS weight) BY weight DESC, k) 30;
      mean = FOREACH (GROUP keys ALL) GENERATE AVG(keys.weight) AS weight;
      weighed = FOREACH (JOIN b BY k LEFT, heavy BY k)
        GENERATE b::k AS k, at, v, TUMBLE(at, 'PT1M') AS minute, weight - mean.weight AS weight;
      paired = JOIN sums BY (minute, k) FULL, weighed BY (minute, k);
      DUMP paired;

      SPLIT a INTO odd IF v % 2 == 1, even OTHERWISE;
      sides = COGROUP odd BY TUMBLE(at, 'PT2M'), even BY TUMBLE(at, 'PT2M');
      rows = FOREACH sides GENERATE FLATTEN(odd), COUNT(even) AS evens;
      DUMP (FOREACH (GROUP rows BY (k, TUMBLE(at, 'PT45S'))) GENERATE group, SUM(rows.evens));
      DUMP (UNION (FILTER a BY v == 1), (STREAM b THROUGH `grep k1` AS (k:chararray, v:int, at:datetime)));
      """;

  @TempDir static Path folder;
  private static String script;
  private static List<List<String>> expected;
  private static final Map<String, List<String>> FILES = new HashMap<>();

  @BeforeAll
  static void runTheBatch() throws Exception {
    Random random = new Random(8);
    for (String alias : List.of("a", "b", "old")) {
      List<String> files =
          IntStream.range(0, ROUNDS).mapToObj(round -> file(round, random)).toList();
      FILES.put(alias, files);
      Files.writeString(folder.resolve(alias), String.join("", files));
    }
    Files.write(
        folder.resolve("keys"),
        IntStream.range(0, 200).mapToObj(i -> "k" + i % 45 + "\t" + random.nextInt(9)).toList());
    script = SCRIPT.replace("~", folder.toString());
    expected = new Rig(script, 1).batch();
    assertThat(expected).noneMatch(List::isEmpty);
  }

  /** Its rows lie up to a minute before those of the round before. */
  private static String file(int round, Random random) {
    StringBuilder lines = new StringBuilder();
    for (int row = 0; row < 300; row++) {
      long second = (long) ROUND_SECONDS * round - 60 + random.nextInt(ROUND_SECONDS + 60);
      String key = random.nextInt(30) == 0 ? "" : "k" + random.nextInt(50);
      lines.append(key + "\t" + random.nextInt(7) + "\t" + Instant.ofEpochSecond(second) + "\n");
    }
    return lines.toString();
  }

  @ParameterizedTest
  @CsvSource({"2, 3, '', 1gb", "3, 1, All, 4kb"})
  void theStreamGivesTheRowsOfTheBatch(int before, int after, String off, String memory)
      throws Exception {
    String limit = "pannage.task-memory";
    Rig first = new Rig(script, before, "off", off, limit, memory).start("a", "b");
    feed(first, 0, ROUNDS / 2);
    for (int dump = 0; dump < expected.size(); dump++) {
      first.await(dump, 1);
    }
    String savepoint = first.stop(folder);

    Rig second =
        new Rig(script, after, "off", off, limit, memory, Rig.SAVEPOINT, savepoint).start("a", "b");
    feed(second, ROUNDS / 2, ROUNDS);
    assertThat(second.end()).isEmpty();

    for (int dump = 0; dump < expected.size(); dump++) {
      List<String> extra = new ArrayList<>(first.dump(dump));
      extra.addAll(second.dump(dump));
      List<String> missing = new ArrayList<>(expected.get(dump));
      missing.removeIf(extra::remove);
      assertThat(Map.of("missing", missing, "extra", extra))
          .as("DUMP %d", dump)
          .isEqualTo(Map.of("missing", List.of(), "extra", List.of()));
    }
  }

  private static void feed(Rig rig, int from, int to) {
    for (int round = from; round < to; round++) {
      rig.feed("a", FILES.get("a").get(round)).feed("b", FILES.get("b").get(round));
    }
  }
}
