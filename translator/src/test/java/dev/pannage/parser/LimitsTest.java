package dev.pannage.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.ast.Expression;
import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.diagnostic.ScriptException;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LimitsTest {
  private static final String SAMPLE =
      """
      %default n 3
      DEFINE m(r) RETURNS o { t = LIMIT $r $n; $o = DISTINCT t; };
      a = LOAD 'x' USING PigStorage('\\t') AS (k:int, b:bag{t:(m:map[])}); /* note */
      c = m(a);
      d = FOREACH (GROUP c BY (k, 1.5F)) {
        e = FILTER c BY NOT k IN (1L, 2) OR b.m#'k' IS NULL;
        GENERATE FLATTEN(e) AS (p, q), (int) k, $0.., CASE k WHEN 1 THEN ['a'#1] END, (k > 0 ? {(1)} : null);
      }
      f = JOIN d BY p LEFT OUTER, a BY k USING 'replicated' PARALLEL 2;
      SPLIT f INTO g IF p > 0, h OTHERWISE;
      DEFINE s `cut` SHIP('x');
      explain -out o g
      rmf o/* -- note
      STORE (ORDER g BY p DESC) INTO 'o';
      """;

  private static String join(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
  }

  private static Expression condition(String text) {
    Statement.Assign assign =
        (Statement.Assign) Trees.parse("a = FILTER b BY " + text + ";").get(0);
    return ((Relation.Filter) assign.value()).condition();
  }

  @Test
  void longScriptsAndLists() {
    assertThat(Trees.parse(join(2_000, "\n", i -> "a" + i + " = FILTER b BY x > 1;")))
        .hasSize(2_000);
    assertThat(
            ((Expression.In) condition("x IN (" + join(10_000, ",", i -> "" + i) + ")")).values())
        .hasSize(10_000);
    assertThat(((Expression.Or) condition(join(5_000, " OR ", i -> "(x == " + i + ")"))).terms())
        .hasSize(5_000);
  }

  @Test
  void nesting() {
    int deepest = Grammar.MAX_NESTING - 2;
    assertThat(condition("(int) -(".repeat(deepest) + "x" + ")".repeat(deepest)))
        .isInstanceOf(Expression.Cast.class);
    assertThatThrownBy(() -> condition("(".repeat(5_000) + "x" + ")".repeat(5_000)))
        .hasMessageStartingWith(
            "s.pig:1:144: error TOO_COMPLEX: this statement is nested more than 128 levels deep");
    assertThatThrownBy(() -> condition("x" + " + x".repeat(5_000)))
        .hasMessageStartingWith(
            "s.pig:1:17: error TOO_COMPLEX: this expression chains more than 2,500 operators");
  }

  @Test
  void expansionsThatDouble() {
    String refusal = "add more than 8,000,000 characters";
    assertThat(
            Trees.errorOf(
                "%declare p0 x\n"
                    + join(60, "\n", i -> "%declare p" + (i + 1) + " $p" + i + "$p" + i)))
        .contains(refusal);
    assertThat(
            Trees.errorOf(
                "m0();"
                    + join(
                        60,
                        "\n",
                        i ->
                            "DEFINE m"
                                + i
                                + "() RETURNS void {"
                                + (" m" + (i + 1) + "();").repeat(2)
                                + "}")
                    + "DEFINE m60() RETURNS void {}"))
        .contains(refusal);
  }

  @Test
  void aDamagedScriptGivesStatementsOrDiagnostics() {
    assertThat(Trees.parse(SAMPLE)).hasSize(10);
    Random random = new Random(1);
    for (int round = 0; round < Integer.getInteger("rounds", 500); round++) {
      StringBuilder script = new StringBuilder(SAMPLE);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(script.length() + 1);
        int from = random.nextInt(SAMPLE.length() - 8);
        int removed = random.nextInt(20) == 0 ? script.length() : random.nextInt(8);
        script.replace(at, at + removed, SAMPLE.substring(from, from + random.nextInt(8)));
      }
      try {
        Trees.parse(script.toString());
      } catch (ScriptException e) {
        assertThat(e.getMessage()).as("%s", script).startsWith("s.pig:");
      } catch (RuntimeException e) {
        throw new AssertionError(script.toString(), e);
      }
    }
  }
}
