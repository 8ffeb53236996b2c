package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that are too long for one generated method, and inputs that take the parallel path. */
class LargeRunTest {
  @RegisterExtension static final Desk DESK = new Desk();

  private static final int ROWS = 20_000;

  private static String joined(int count, IntFunction<String> part, String separator) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
  }

  @Test
  void sortsRowsOfTwoThousandColumns() throws IOException {
    int columns = 2000;
    DESK.write("wide", joined(2, row -> joined(columns, i -> "" + (i - row), "\t"), "\n"));
    Desk.Result result =
        DESK.script(
            "a = LOAD 'wide' AS ("
                + joined(columns, i -> "c" + i + ":int", ", ")
                + ");\n"
                + "b = FOREACH (ORDER a BY c0) GENERATE "
                + joined(columns, i -> "c" + i + " + 1", ", ")
                + ";\nDUMP b;");
    assertThat(result.err()).isEmpty();
    assertThat(result.out())
        .isEqualTo(joined(2, row -> "(" + joined(columns, i -> "" + (i + row), ",") + ")\n", ""));
  }

  @Test
  void runsTwoThousandStatements() throws IOException {
    Desk.Result result =
        DESK.script(
            Desk.PIGS
                + joined(
                    1000,
                    i ->
                        "pigs = FOREACH pigs GENERATE name, kg + 1 AS kg;\npigs = FILTER pigs BY kg != 70 - "
                            + i
                            + ";",
                    "\n")
                + "\nDUMP pigs;");
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).isEqualTo("(ann,1070)\n(bob,1090)\n");
  }

  @Test
  void feedsManyShufflesFromOneScan() throws IOException {
    int copies = 12;
    Desk.Result result =
        DESK.script(
            Desk.PIGS
                + joined(
                    copies,
                    i ->
                        "p"
                            + i
                            + " = FOREACH pigs GENERATE name, kg + "
                            + i
                            + " AS kg;\n"
                            + "t"
                            + i
                            + " = FOREACH (GROUP p"
                            + i
                            + " BY name) GENERATE group, SUM(p"
                            + i
                            + ".kg) AS kg;\n",
                    "")
                + "whole = COGROUP "
                + joined(copies, i -> "t" + i + " BY $0, p" + i + " BY $0", ", ")
                + ";\n"
                + "sums = FOREACH whole GENERATE group, "
                + joined(copies, i -> "SUM(t" + i + ".kg) + SUM(p" + i + ".kg)", " + ")
                + ";\nDUMP sums;");
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).isEqualTo("(ann,1812)\n(bob,2292)\n");
  }

  @Test
  void keepsTheOrderOfAWideUnion() throws IOException {
    int branches = 60;
    Desk.Result result =
        DESK.script(
            Desk.PIGS
                + joined(branches, i -> "p" + i + " = FOREACH pigs GENERATE " + i + ", name;\n", "")
                + "whole = UNION "
                + joined(branches, i -> "p" + i, ", ")
                + ";\nDUMP whole;");
    assertThat(result.out())
        .isEqualTo(joined(branches, i -> "(" + i + ",ann)\n(" + i + ",bob)\n", ""));
  }

  @Test
  void ranksInFileOrderAfterScalarsAndCommands() throws IOException {
    DESK.write("in", joined(ROWS, i -> "" + i, "\n"));
    Desk.Result result =
        DESK.script(
            Desk.PIGS
                + """
        least = FOREACH (GROUP pigs ALL) GENERATE MIN(pigs.kg) AS kg;
        a = LOAD 'in' AS (position:long);
        shifted = FOREACH a GENERATE position + least.kg - 70 AS position;
        first = RANK shifted;
        misplaced = FILTER first BY $0 != position + 1;
        DUMP misplaced;
        piped = STREAM a THROUGH `cat` AS (position:long);
        second = RANK piped;
        misplaced = FILTER second BY $0 != position + 1;
        DUMP misplaced;""",
            "-D",
            "pannage.small-run-size=0",
            "-D",
            "parallelism.default=3",
            "-D",
            "pannage.task-memory=4kb");
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).isEmpty();
    assertThat(result.jobs()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"4kb", "64mb"})
  void ranksAndSortsAcrossTasks(String memory) throws IOException {
    DESK.write("in", joined(ROWS, i -> i + "\t" + (i * 7919 % 1000), "\n"));
    Desk.Result result =
        DESK.script(
            """
        a = LOAD 'in' AS (position:long, key:int);
        STORE (ORDER a BY key DESC, position) INTO 'sorted';
        plain = RANK a;
        misplaced = FILTER plain BY $0 != position + 1;
        DUMP misplaced;
        keyed = RANK a BY key;
        checked = FOREACH keyed GENERATE $0 - 20 * key AS offset;
        counts = FOREACH (GROUP checked BY offset) GENERATE group, COUNT(checked);
        DUMP counts;""",
            "-D",
            "pannage.small-run-size=0",
            "-D",
            "default_parallel=3",
            "-D",
            "pannage.task-memory=" + memory);
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).isEqualTo("(1," + ROWS + ")\n");
    List<String> lines = new ArrayList<>();
    for (int part = 0; part < 3; part++) {
      List<String> own = Files.readAllLines(DESK.path("sorted/part-r-0000" + part));
      assertThat(own).hasSizeBetween(ROWS / 4, ROWS / 2);
      lines.addAll(own);
    }
    assertThat(lines)
        .isEqualTo(
            IntStream.range(0, ROWS)
                .boxed()
                .sorted(Comparator.comparing(i -> -(i * 7919 % 1000)))
                .map(i -> i + "\t" + (i * 7919 % 1000))
                .toList());
  }
}
