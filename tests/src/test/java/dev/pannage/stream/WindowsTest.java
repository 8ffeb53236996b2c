package dev.pannage.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pannage.site.Warning;
import dev.pannage.site.WarningCount;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joda.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** When windows close, and what becomes of the rows that miss them. */
class WindowsTest {
  @RegisterExtension static final Rig.Flink CLUSTER = new Rig.Flink();

  private static final String CLICKS = "clicks = LOAD '/in' AS (url:chararray, at:datetime);\n";
  private static final String COUNTS =
      """
      counts = FOREACH (GROUP %s BY (url, TUMBLE(at, 'PT1M')))
        GENERATE group.url, GetMinute(group.$1), COUNT($1);
      DUMP counts;
      """;

  private static String click(String url, String minuteAndSecond) {
    return url + "\t2020-01-01T00:" + minuteAndSecond + "Z\n";
  }

  @Test
  void aWindowClosesOnceTimeHasPassedItByTheDisorder() throws Exception {
    Rig rig = new Rig(CLICKS + COUNTS.formatted("clicks"), 3).start("clicks");

    // One round may be in any order, and the third task gets nothing.
    rig.feed("clicks", click("a", "02:59"), click("a", "00:10") + click("a", "01:10"));
    assertThat(rig.await(0, 1)).containsExactly("(a,0,1)");

    rig.feed("clicks", click("a", "01:59")).feed("clicks", click("b", "03:00"));
    assertThat(rig.await(0, 2)).containsExactly("(a,0,1)", "(a,1,2)");
    assertThat(rig.end()).isEmpty();
    assertThat(rig.dump(0)).containsExactly("(a,0,1)", "(a,1,2)", "(a,2,1)", "(b,3,1)");
  }

  @Test
  void aLateRowIsWrittenOnceAndReachesAllThatIsStillOpen(@TempDir Path folder) throws Exception {
    Path pages = Files.writeString(folder.resolve("pages"), "a\nb\n");
    Rig rig =
        new Rig(
                CLICKS
                    + "pages = LOAD '%s' AS (page:chararray);\n".formatted(pages)
                    + "known = JOIN clicks BY url, pages BY page;\n"
                    + COUNTS.formatted("known")
                    + """
                    hops = FOREACH known GENERATE FLATTEN(HOP(at, 'PT3M', 'PT1M')) AS start;
                    DUMP (FOREACH (GROUP hops BY start) GENERATE GetMinute(group), COUNT(hops));
                    DUMP (FOREACH clicks GENERATE url);
                    """,
                2)
            .start("clicks");
    rig.feed("clicks", click("a", "00:10"), click("b", "00:20") + click("a", "03:00"));
    rig.await(0, 2);
    rig.await(1, 2);

    String late = "b\t2020-01-01T00:00:30Z\tmore";
    rig.feed("clicks", click("unknown", "00:30") + late + "\na\tnever\n");
    List<WarningCount> warnings = rig.end();

    assertThat(rig.late("clicks")).containsExactly("a\tnever", late);
    assertThat(rig.dump(0)).containsExactly("(a,0,1)", "(a,3,1)", "(b,0,1)");
    assertThat(rig.dump(1)).containsExactly("(0,3)", "(1,1)", "(2,1)", "(3,1)", "(58,2)", "(59,2)");
    assertThat(rig.dump(2)).hasSize(6);
    assertThat(warnings)
        .filteredOn(count -> count.warning() == Warning.LATE_ROW)
        .extracting(WarningCount::count, WarningCount::example)
        .containsOnly(tuple(1L, "'b\\t2020-01-01T00:00:30Z\\tmore' in round 2\n  see /late/clicks"))
        .hasSize(2);
    assertThat(warnings).filteredOn(count -> count.warning() == Warning.NO_TIME).hasSize(2);
  }

  @Test
  void droppedRowsMoveTimeUnlessTheirTimeIsWhatDropsThem() throws Exception {
    Rig rig =
        new Rig(
                """
                clicks = LOAD '/in' AS (url:chararray, text:chararray);
                rare = FOREACH (FILTER clicks BY url == 'a') GENERATE url, ToDate(text) AS at;
                dated = FOREACH (FILTER clicks BY url != 'url') GENERATE url, ToDate(text) AS at;
                sane = FILTER dated BY GetMinute(at) < 30;
                """
                    + COUNTS.formatted("rare")
                    + COUNTS.formatted("sane"),
                2)
            .start("clicks");
    rig.feed("clicks", "url\ttext\n" + click("a", "00:10") + click("b", "50:00"));
    assertThat(rig.await(0, 1)).containsExactly("(a,0,1)");

    rig.feed("clicks", click("b", "00:20")).end();
    assertThat(rig.dump(1)).containsExactly("(a,0,1)", "(b,0,1)");
    assertThat(rig.late("clicks")).isEmpty();
  }

  @Test
  void rowsThatAreDroppedAfterAHopMoveTheTimeOfItsStarts() throws Exception {
    String script =
        CLICKS
            + """
            hops = FOREACH clicks GENERATE url, FLATTEN(HOP(at, 'PT2M', 'PT1M')) AS at;
            rare = FILTER hops BY url == 'a';
            """
            + COUNTS.formatted("rare");
    Rig rig = new Rig(script, 2).start("clicks");
    rig.feed("clicks", click("a", "01:10") + click("b", "04:00"));
    assertThat(rig.await(0, 2)).containsExactly("(a,0,1)", "(a,1,1)");

    assertThat(rig.feed("clicks", click("a", "03:00")).end()).isEmpty();
    assertThat(rig.dump(0)).containsExactly("(a,0,1)", "(a,1,1)", "(a,2,1)", "(a,3,1)");
  }

  @Test
  void aJoinOfBoundedRelationsTakesItsTimeFromEitherSide(@TempDir Path folder) throws Exception {
    String script =
        CLICKS
            + """
            pages = LOAD '%s' AS (url:chararray);
            old = LOAD '%s' AS (url:chararray, at:datetime);
            known = JOIN pages BY url, old BY url;
            both = COGROUP clicks BY TUMBLE(at, 'PT1M'), known BY TUMBLE(at, 'PT1M');
            DUMP (FOREACH both GENERATE GetMinute(group), COUNT(clicks), COUNT(known));
            """
                .formatted(
                    Files.writeString(folder.resolve("pages"), "a\n"),
                    Files.writeString(
                        folder.resolve("old"),
                        click("a", "09:00") + click("b", "00:30") + click("a", "00:20")));
    Rig rig = new Rig(script, 2).start("clicks");
    rig.feed("clicks", click("a", "00:10") + click("a", "03:00"));
    assertThat(rig.await(0, 1)).containsExactly("(0,1,1)");
    assertThat(rig.end()).isEmpty();
    assertThat(rig.dump(0)).containsExactly("(0,1,1)", "(3,1,0)", "(9,0,1)");
  }

  @Test
  void aBadClockMovesTimeOnlyToThePresent() throws Exception {
    Rig rig = new Rig(CLICKS + COUNTS.formatted("clicks"), 2).start("clicks");
    rig.feed("clicks", click("a", "00:10"), "bad\t9999-01-01T00:07:00Z\n");
    assertThat(rig.await(0, 1)).containsExactly("(a,0,1)");
    List<WarningCount> warnings = rig.feed("clicks", "now\t" + Instant.now() + "\n").end();
    assertThat(rig.dump(0)).hasSize(3).contains("(bad,7,1)");
    assertThat(warnings).extracting(WarningCount::warning).doesNotContain(Warning.LATE_ROW);
  }

  @Test
  void anIdleLoadTakesOnTheTimeOfThoseThatItsRowsMeet() throws Exception {
    String script =
        CLICKS
            + """
            rare = LOAD '/rare' AS (url:chararray, at:datetime);
            apart = LOAD '/apart' AS (url:chararray, at:datetime);
            first = GROUP rare BY TUMBLE(at, 'PT1M');
            both = COGROUP clicks BY TUMBLE(at, 'PT1M'), first BY group;
            DUMP (FOREACH both GENERATE GetMinute(group), COUNT(clicks), COUNT(first));
            """
            + COUNTS.formatted("apart");
    Rig rig =
        new Rig(script, 2, StreamSettings.IDLE.key(), "20 ms").start("clicks", "rare", "apart");
    rig.feed("rare", click("a", "00:20")).feed("clicks", click("a", "00:10") + click("a", "05:00"));
    rig.await(() -> !rig.feed("apart").feed("rare").dump(0).isEmpty());
    rig.feed("rare", click("b", "00:30")).feed("apart", click("c", "00:40")).end();
    assertThat(rig.dump(0)).containsExactly("(0,1,1)", "(5,1,0)");
    assertThat(rig.late("rare")).containsExactly(click("b", "00:30").strip());
    assertThat(rig.dump(1)).containsExactly("(c,0,1)");
  }

  @Test
  void aRowThatAnOuterJoinLeavesWithoutATimeIsSetAside() throws Exception {
    Rig rig =
        new Rig(
                CLICKS
                    + """
                    buys = LOAD '/buys' USING CSVExcelStorage(',', 'YES_MULTILINE')
                      AS (item:chararray, paid:datetime);
                    both = JOIN clicks BY (url, TUMBLE(at, 'PT1M')) LEFT,
                      buys BY (item, TUMBLE(paid, 'PT1M'));
                    sold = GROUP both BY TUMBLE(paid, 'PT1H');
                    DUMP (FOREACH sold GENERATE COUNT(both));
                    """
                        .replace("CSV", "org.apache.pig.piggybank.storage.CSV"),
                2)
            .start("clicks", "buys");
    rig.feed("clicks", click("a", "00:10") + click("b", "00:20"));
    rig.feed("buys", "a,2020-01-01T00:00:30Z\n\"x\"\"\ny\",\n").end();

    assertThat(rig.dump(0)).containsExactly("(1)");
    assertThat(rig.late("sold")).containsExactly("b\t2020-01-01T00:00:20.000Z\t\t");
    assertThat(rig.late("buys")).containsExactly("\"x\"\"", "y\",");
  }
}
