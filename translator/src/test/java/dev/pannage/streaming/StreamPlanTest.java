package dev.pannage.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.optimizer.Optimizer;
import dev.pannage.optimizer.Plans;
import dev.pannage.plan.Walk;
import dev.pannage.stream.GateSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is refused on a stream, and what an edit does to the names of its state. */
class StreamPlanTest {
  private static final String LOADS =
      """
      a = LOAD 'a' AS (k:chararray, v:int, at:datetime, paid:datetime);
      b = LOAD 'b' AS (k:chararray, at:datetime); t = LOAD 't' AS (k:chararray, at:datetime);
      g = GROUP a BY (k, TUMBLE(at, 'PT1M'));
      """;
  private static final Set<String> STREAMS = Set.of("a", "b");

  private static StreamPlan plan(String script, String off) {
    return StreamPlan.of(
        Plans.bound(script), STREAMS, Map.of(), new Optimizer(Set.of(off), Plans.CLOCK));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "x = ORDER a BY k | ORDER needs all the rows, and a stream has no last one",
        "x = RANK a | RANK needs all the rows, and a stream has no last one",
        "x = LIMIT g 3 | LIMIT would leave a stream running with nothing more to give",
        "x = GROUP a ALL | GROUP would keep the rows of a stream for ever, as it has no window",
        "x = GROUP a BY at | GROUP would keep the rows of a stream for ever, as it has no window",
        "x = GROUP g BY group.k | GROUP would keep the rows of a stream for ever, as it has no window",
        "x = DISTINCT a | DISTINCT would keep the rows of a stream for ever, as it has no window",
        "x = CROSS a, b | CROSS would keep the rows of a stream for ever, as it has no window",
        "x = CUBE a BY CUBE(k, v) | CUBE would keep the rows of a stream for ever, as it has no window",
        "x = JOIN a BY k, b BY k | JOIN would keep the rows of a stream for ever, as it has no window",
        "x = COGROUP a BY k, t BY k | COGROUP would keep the rows of a stream for ever, as it has no window",
        "x = JOIN a BY k RIGHT, t BY k | only the end of the stream would tell which bounded rows have no match",
        "x = FILTER t BY k == b.k | b is a stream, and has no single row to be read",
        "x = GROUP a BY GetHour(TUMBLE(at, 'PT1H')) | the key of this GROUP is no window that can close",
        "x = GROUP a BY TUMBLE(at, k) | the key of this GROUP is no window that can close",
        "x = GROUP a BY TUMBLE(CurrentTime(), 'PT1M') | nothing tells when a window of this GROUP is complete",
        "x = GROUP (JOIN a BY k, t BY k) BY TUMBLE(t::at, 'PT1M') | nothing tells when a window of this GROUP is complete",
        "x = GROUP (FOREACH g GENERATE FLATTEN(a)) BY TUMBLE(paid, 'PT1M') | nothing tells when a window of this GROUP is complete",
        "x = JOIN a BY TUMBLE(at, 'PT1M'), b BY TUMBLE(at, 'PT2M') | the inputs of this JOIN have different windows",
        "x = UNION b, (ORDER t BY k) | this ORDER would run as a stream, since its result is united or grouped with one",
      })
  void whatCouldNeverFinishIsRefusedAtItsLine(String statement, String message) {
    String script = LOADS + statement + "; DUMP x;";
    List<ThrowingCallable> ways =
        List.of(
            () -> StreamPlan.check(Plans.bound(script), STREAMS),
            () -> plan(script, ""),
            () -> plan(script, "All"));
    for (ThrowingCallable way : ways) {
      assertThatThrownBy(way)
          .isInstanceOfSatisfying(
              ScriptException.class,
              refusal -> {
                Diagnostic only = refusal.diagnostics().get(0);
                assertThat(refusal.diagnostics()).hasSize(1);
                assertThat(only.code()).isEqualTo(ErrorCode.NOT_STREAMABLE);
                assertThat(only.message()).isEqualTo(message);
                assertThat(only.span().line()).isEqualTo(4);
                assertThat(only.hints()).isNotEmpty();
              });
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "x = GROUP g BY group | [[PT1M]]",
        "x = GROUP g BY TUMBLE(group.$1, 'P1D') | [[P1D, PT1M]]",
        "x = GROUP (FOREACH g GENERATE FLATTEN(a)) BY TUMBLE(at, 'PT1M') | [[PT1M]]",
        "x = GROUP (FOREACH g GENERATE FLATTEN(HOP(MIN(a.at), 'PT1M', 'PT1H'))) BY $0 | [[PT1H every PT1M, PT1M]]",
        "x = GROUP (FOREACH a GENERATE FLATTEN(HOP(at, 'PT1H', 'PT1M'))) BY TUMBLE($0, 'PT5M') | [[PT5M, PT1H every PT1M]]",
        "x = GROUP (FOREACH g GENERATE FLATTEN(TOP(3, 1, a))) BY TUMBLE(at, 'PT1H') | [[PT1H, PT1M]]",
        "x = GROUP (FOREACH g GENERATE FLATTEN(datafu.pig.sets.SetDifference(a, TOP(1, 1, a)))) BY TUMBLE($2, 'PT1H') | [[PT1H, PT1M]]",
        "x = GROUP a BY (TUMBLE(at, 'P1M'), TUMBLE(at, 'P1D')) | [[P1D]]",
        "x = GROUP (FOREACH a GENERATE (k, TUMBLE(at, 'PT5S')) AS pair) BY pair | [[PT5S]]",
        "x = GROUP (UNION a, (FOREACH b GENERATE k, 1, at)) BY TUMBLE($2, 'PT5S') | [[PT5S]]",
        "x = JOIN b BY TUMBLE(at, 'PT5S'), g BY TUMBLE(group.$1, 'PT5S') | [[PT5S, PT1M], [PT5S]]",
        "x = JOIN a BY TUMBLE(at, 'PT5S'), t BY TUMBLE(at, 'PT5S'), b BY TUMBLE(at, 'PT5S') | [[PT5S]]",
        "x = JOIN a BY TUMBLE(at, 'PT5S') FULL, t BY TUMBLE(at, 'PT5S') | [[PT5S]]",
        "u = LOAD 'u' AS (n:chararray); j = JOIN (ORDER u BY n) BY n, t BY k; x = COGROUP a BY TUMBLE(at, 'PT5S'), j BY TUMBLE(at, 'PT5S') | [[PT5S]]",
        "u = LOAD 'u' AS (n:chararray); j = JOIN u BY n LEFT, t BY k; x = COGROUP a BY TUMBLE(at, 'PT5S'), j BY TUMBLE(at, 'PT5S') | [[PT5S]]",
        "u = LOAD 'u' AS (n:chararray); j = JOIN u BY n, (FOREACH t GENERATE k, TUMBLE(at, 'PT5S') AS w) BY k; x = COGROUP a BY TUMBLE(at, 'PT5S'), j BY w | [[PT5S]]",
        "j = JOIN a BY TUMBLE(ToDate(k), 'PT5S'), b BY TUMBLE(at, 'PT5S'); x = GROUP j BY TUMBLE(ToDate(a::k), 'PT1H') | [[PT1H, PT5S]]",
        "j = JOIN a BY TUMBLE(at, 'PT5S') FULL, b BY TUMBLE(at, 'PT5S'); x = GROUP j BY TUMBLE((a::at IS NULL ? b::at : a::at), 'PT5S') | [[PT5S]]",
        "u = UNION (FOREACH g GENERATE group.$1), (FOREACH b GENERATE TUMBLE(at, 'PT1M')); x = DISTINCT u | [[PT1M]]",
      })
  void aWindowIsFoundWithThoseThatItWaitsFor(String statement, String chains) {
    for (String off : List.of("", "All")) {
      List<GateSpec> gates = plan(LOADS + statement + "; DUMP x;", off).gates();

      assertThat(gates.get(gates.size() - 1).closing().chains()).hasToString(chains);
    }
  }

  private static final String KEPT =
      """
      a = LOAD 'a' AS (k:chararray, v:int, w:int, at:datetime);
      b = LOAD 'b' AS (k:chararray, n:int, at:datetime);
      g = GROUP a BY (k, TUMBLE(at, 'PT1M'));
      sums = FOREACH g {
        sorted = ORDER a BY v;
        top = LIMIT sorted 2;
        GENERATE group.k, SUM(a.v) AS total, MAX(a.w) AS most, top.(v, w) AS best;
      };
      j = JOIN b BY (k, TUMBLE(at, 'PT1M')), (FOREACH b GENERATE *) BY (k, TUMBLE(at, 'PT1M'));
      DUMP (FOREACH sums GENERATE total, best);
      DUMP (FOREACH j GENERATE $0);
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "GENERATE total, best | GENERATE most, k, best |",
        "GENERATE total, best | GENERATE total |",
        "GENERATE $0 | GENERATE $1, $4 |",
        "FOREACH j GENERATE $0 | FILTER j BY $1 > 0 |",
        "g = GROUP a | a = FILTER a BY w > 0; g = GROUP a |",
        "g = GROUP a | a = FOREACH a GENERATE at, w + 1 AS w, v, LOWER(k) AS k; g = GROUP a |",
        "w:int, at:datetime | w:int, at:datetime, more:long |",
        "SUM(a.v) AS total | 2 * SUM(a.v) AS total |",
        "SUM(a.v) | SUM(a.w) | g",
        "MAX(a.w) | MIN(a.w) | g",
        "a BY v | a BY v DESC | g",
        "sorted 2 | sorted 3 | g",
        "top.(v, w) | top.(w, v) | g",
        "a BY (k, TUMBLE(at, 'PT1M')) | a BY (k, TUMBLE(at, 'PT2M')) | g",
        "a BY (k, TUMBLE(at, 'PT1M')) | a BY (k, TUMBLE(at, 'PT1M'), v) | g",
        "n:int | n:long | j",
        "'PT1M')), | 'PT1M')) LEFT, | j",
      })
  void onlyAnEditOfWhatAStatementKeepsChangesItsFingerprint(
      String text, String replacement, @Nullable String changed) {
    assertThat(KEPT).contains(text);
    Map<String, String> before = fingerprints(KEPT);
    Map<String, String> after = fingerprints("\n\n" + KEPT.replace(text, replacement));

    assertThat(after).containsOnlyKeys("g", "j");
    after.entrySet().removeAll(before.entrySet());
    assertThat(after.keySet()).isEqualTo(changed == null ? Set.of() : Set.of(changed));
  }

  /** Else an edit of the FILTER would go on from windows that lack rows. */
  @ParameterizedTest
  @ValueSource(
      strings = {"g BY group.k", "(DISTINCT (FOREACH a GENERATE k, TUMBLE(at, 'PT1M'))) BY k"})
  void aLaterFilterTakesNothingFromTheState(String statement) {
    String script = LOADS + "x = FILTER %s == 'k'; DUMP x;".formatted(statement);
    assertThat(Walk.nodes(plan(script, "").roots()))
        .filteredOn(node -> node.origin().verb().matches("GROUP|DISTINCT|FILTER"))
        .last()
        .matches(node -> node.origin().verb().equals("FILTER"));
  }

  @Test
  void aStatementInAMacroGoesByTheAliasOfItsCallAndKnowsWhatFeedsIt() {
    String script =
        """
        DEFINE per(r, d) RETURNS o {
          g = GROUP $r BY TUMBLE(at, '$d'); $o = FOREACH g GENERATE group AS at;
        };
        a = LOAD 'a' AS (at:datetime); b = LOAD 'b' AS (at:datetime);
        %s; hours = per(%s, 'PT1H'); DUMP x; DUMP y; DUMP hours;
        """;
    String x = "x = per(a, 'PT1M')";
    String y = "y = per(b, 'PT1M')";
    Map<String, String> before = fingerprints(script.formatted(x + ";" + y, "x"));

    assertThat(before).containsOnlyKeys("x", "y", "hours");
    assertThat(fingerprints(script.formatted(y + ";" + x, "x"))).isEqualTo(before);
    assertThat(fingerprints(script.formatted(x + ";" + y, "y")).get("hours"))
        .isNotEqualTo(before.get("hours"));
  }

  private static Map<String, String> fingerprints(String script) {
    StreamPlan plan = plan(script, "");
    Map<String, String> found = new HashMap<>();
    for (int gate = 0; gate < plan.gates().size(); gate++) {
      found.put(plan.statement(gate).name(), plan.statement(gate).fingerprint());
    }
    return found;
  }
}
