package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each strategy of a large run is chosen where it should be, and gives a small run's rows. */
class StrategyTest {
  @RegisterExtension static final Desk DESK = new Desk();

  private static final String LOAD =
      """
      sales = LOAD 'sales' AS (item:int, count:int, price:double, day:chararray);
      items = LOAD 'items' AS (id:int, kind:chararray, weight:int);
      """;
  private static final String SIEVE = "drop the rows whose keys";
  private static final String PARTIALS = "SUM(COUNT(";

  /** Some keys are null, some match nothing, and some have two matches. */
  @BeforeEach
  void writeInput() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    List<String> sales = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      sales.add(
          String.join(
              "\t",
              i % 50 == 0 ? "" : "" + random.nextInt(900),
              i % 7 == 0 ? "" : "" + random.nextInt(9),
              "" + random.nextInt(400) / 4.0,
              "d" + random.nextInt(5)));
    }
    Files.write(DESK.path("sales"), sales);
    Files.write(
        DESK.path("items"),
        IntStream.range(0, 1000)
            .mapToObj(i -> (100 + i % 950) + "\tk" + i % 11 + "\t" + i)
            .toList());
  }

  /** Returns the large run's plan for the relation {@code result}. */
  private static String planOf(String statements) throws IOException {
    String script = LOAD + statements + "\nDUMP result;";
    List<String> expected = rows(DESK.script(script));
    assertThat(expected).isNotEmpty();
    for (String memory : List.of("1gb", "4kb")) {
      assertThat(rows(large(script, memory))).isEqualTo(expected);
    }
    return large(LOAD + statements + "\nEXPLAIN result;", "1gb").out();
  }

  private static Desk.Result large(String script, String memory) throws IOException {
    return DESK.script(
        script,
        "-Dpannage.small-run-size=0",
        "-Ddefault_parallel=3",
        "-Dpannage.task-memory=" + memory);
  }

  private static List<String> rows(Desk.Result result) {
    assertThat(result.status()).as(result.err()).isZero();
    return result.out().lines().sorted().toList();
  }

  @Test
  void aFilteredSideSievesTheOther() throws IOException {
    assertThat(
            planOf(
                """
                some = FILTER items BY kind == 'k3';
                result = JOIN sales BY item RIGHT, some BY id PARALLEL 3;"""))
        .contains(SIEVE);
  }

  @Test
  void aSideThatKeepsItsRowsIsNotSieved() throws IOException {
    assertThat(
            planOf(
                """
                some = FILTER items BY kind == 'k3';
                result = JOIN sales BY item LEFT, some BY id PARALLEL 3;"""))
        .doesNotContain(SIEVE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "LEFT"})
  void aggregatesRunBeforeAJoin(String kind) throws IOException {
    assertThat(
            planOf(
                """
                joined = JOIN sales BY item %s, items BY id PARALLEL 3;
                priced = FOREACH joined GENERATE kind, weight, count, count * price AS worth;
                result = FOREACH (GROUP priced BY kind) {
                  many = FILTER priced BY count > 4;
                  GENERATE group, COUNT_STAR(priced), COUNT_STAR(many), SUM(priced.worth),
                      AVG(priced.count), MIN(priced.count), MAX(priced.weight);
                };"""
                    .formatted(kind)))
        .contains(PARTIALS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                | kind | SUM(joined.weight)
                | day  | SUM(joined.count)
                | kind | MAX(joined.day)
          RIGHT | kind | SUM(joined.count)
          """)
  void aggregatesThatNeedEachPairWaitForTheJoin(String kind, String key, String aggregates)
      throws IOException {
    assertThat(
            planOf(
                """
                joined = JOIN sales BY item %s, items BY id PARALLEL 3;
                result = FOREACH (GROUP joined BY %s) GENERATE group, COUNT_STAR(joined), %s;"""
                    .formatted(Objects.toString(kind, ""), key, aggregates)))
        .doesNotContain(PARTIALS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "FULL"})
  void aJoinByAGroupsKeyRunsInTheGroupsTasks(String kind) throws IOException {
    assertThat(
            planOf(
                """
                totals = FOREACH (GROUP sales BY item) GENERATE group AS item, SUM(sales.price);
                result = JOIN totals BY item %s, items BY id PARALLEL 3;"""
                    .formatted(kind)))
        .contains("Stage 3")
        .doesNotContain("Stage 4");
  }

  @Test
  void aScanEndsOnceItsLimitIsMet() throws IOException {
    Files.write(DESK.path("long"), Collections.nCopies(400_000, "1\tsome text"));
    DESK.write("z.gz", "Reading this would fail the job.");
    String load = "a = LOAD 'long,z.gz' AS (n:int);\n";
    assertThat(DESK.script(load + "DUMP (LIMIT (FILTER a BY n > 0) 2);").out())
        .isEqualTo("(1)\n(1)\n");
    assertThat(DESK.script(load + "ASSERT a BY n > 0;\nDUMP (LIMIT a 2);").status()).isNotZero();
  }
}
