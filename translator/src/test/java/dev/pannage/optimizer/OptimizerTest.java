package dev.pannage.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.explain.PlanPrinter;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import dev.pannage.type.Type;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptimizerTest {
  private static String generate(String items, String... rulesOff) {
    return Plans.optimized(
        Plans.PEOPLE + "r = FOREACH people GENERATE " + items + "; DUMP r;", rulesOff);
  }

  @Test
  void foldsConstantsUnlessTheyWarnOrFail() {
    assertThat(generate("2 + 3 * 4, UPPER('a'), (1 < 2 ? 'y' : 'n')")).contains("(14, 'A', 'y')");
    assertThat(generate("(int) 'x', ToDate('x', 'yyyy')")).contains("(int) 'x'", "ToDate('x'");
  }

  @Test
  void sharesRepeatedCallsButNotRandomOnes() {
    assertThat(generate("UPPER(name) AS a, SIZE(UPPER(name)) AS b")).containsOnlyOnce("UPPER(");
    assertThat(generate("RANDOM() AS a, RANDOM() AS b")).containsSubsequence("RANDOM(", "RANDOM(");
  }

  @Test
  void turnsEqualitiesIntoALookUp() {
    assertThat(generate("(age == 1 OR 2 == age OR city == 'x' ? 1 : 0)"))
        .contains("age in (1, 2) or city == 'x'");
  }

  @Test
  void buildsAMapOnlyIfMoreThanItsKeysAreRead() {
    String load = "a = LOAD 'a' AS (m:map[int]); r = FOREACH a GENERATE m#'k'";
    assertThat(Plans.optimized(load + "; DUMP r;")).contains("(int) VALUE_IN_TEXT(row.$0, 'k')");
    assertThat(Plans.optimized(load + ", SIZE(m); DUMP r;")).doesNotContain("VALUE_IN_TEXT");
  }

  @Test
  void readsAnInputOnceForEachDelimiter() {
    String first = "a = LOAD 'f' AS (x:int, y, z); DUMP a; b = LOAD 'f' ";
    assertThat(Plans.optimized(first + "AS (x, y); DUMP b;")).containsOnlyOnce("load");
    assertThat(Plans.optimized(first + "USING PigStorage(','); DUMP b;"))
        .containsSubsequence("load", "load");
  }

  @ParameterizedTest
  @ValueSource(strings = {"FoldConstants", "constantCalculator", "ALL"})
  void turnsRulesOffByOurNamesAndPigs(String name) {
    assertThat(generate("2 + 3", name)).contains("2 + 3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PropagateCopies",
        "SimplifyNullTests",
        "ResolveMembers",
        "DropDeadCode",
        "InlineSingleUses",
        "FuseNestedPlans",
        "Accumulate",
        "MergeLimits"
      })
  void givesAValidPlanWithoutARule(String name) {
    String script =
        """
        r = FOREACH (GROUP people BY city) {
          f = FILTER people BY age > 1;
          o = ORDER f BY age;
          l = LIMIT o 2;
          GENERATE AVG(f.age), FLATTEN(l.name);
        }
        """;
    List<Store> bound = Plans.bound(Plans.PEOPLE + script + "DUMP r;");
    List<Store> optimized = new Optimizer(Set.of(name), Plans.CLOCK).optimize(bound);
    assertThat(Validator.fault(new Graph(optimized))).isNull();
  }

  @Test
  void namesTheStepThatLeftAnInvalidPlan() {
    Store store = Plans.bound(Plans.PEOPLE + "DUMP people;").get(0);
    Expr stray = new Column("stray", Type.tuple(null)).ref();
    List<Store> broken = List.of(new Store(store.origin(), store.input(), stray, null));
    assertThatThrownBy(() -> new Optimizer(Set.of(), Plans.CLOCK).optimize(broken))
        .hasMessageContaining("after binding: stray is read where it is not visible");
  }

  @Test
  @Timeout(60)
  void keepsSharedNodesSharedInALongScript() {
    String step = "people = UNION people, (FILTER people BY age > 1);\n";
    List<Store> bound = Plans.bound(Plans.PEOPLE + step.repeat(2_000) + "DUMP people;");
    List<Plan> nodes = Walk.nodes(new Optimizer(Set.of(), Plans.CLOCK).optimize(bound));
    assertThat(nodes.stream().filter(Union.class::isInstance).count()).isEqualTo(2_000);
  }

  @Test
  void explainsPipelinesUnderTheirStatements() {
    String script =
        """
        adults = FILTER people BY age >= 18;
        names = FOREACH adults GENERATE name;
        STORE names INTO 'names';
        sorted = ORDER adults BY age DESC;
        ages = FOREACH sorted GENERATE age;
        STORE ages INTO 'ages';
        """;
    List<Store> plan =
        new Optimizer(Set.of(), Plans.CLOCK).optimize(Plans.bound(Plans.PEOPLE + script));
    assertThat(PlanPrinter.print(plan))
        .isEqualTo(
            """
            #1
              people = LOAD (line 1)
                load 'people' as row
                age = (int) row.$1
              adults = FILTER (line 2)
                filter age >= 18
            #2 from #1
              people = LOAD (line 1)
                name = (chararray) row.$0
              STORE names (line 4)
                store (name) into 'names'
            #3 from #1
              sorted = ORDER (line 5)
                order by age desc
              STORE ages (line 7)
                store (age) into 'ages'
            """);
  }
}
