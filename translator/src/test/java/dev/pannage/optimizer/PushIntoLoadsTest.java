package dev.pannage.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.io.Selection;
import dev.pannage.json.JsonInput;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PushIntoLoadsTest {
  private static final String LOAD =
      "a = LOAD 'a' USING JsonLoader('s:chararray, n:int, x:double, u');";

  private static String selection(String script) {
    List<Store> stores = new Optimizer(Set.of(), Plans.CLOCK).optimize(Plans.bound(LOAD + script));
    Selection told = ((JsonInput) ((Plan.Load) Walk.nodes(stores).get(0)).source()).selection();
    return told.members() + " " + told.conditions();
  }

  @Test
  void namesTheMembersAndTheConditionsOnTypedOnes() {
    assertThat(
            selection(
                "b = FILTER a BY 3 < n AND s IN ('p', 'q'); c = FOREACH b GENERATE x; DUMP c;"))
        .isEqualTo("[0, 1, 2] [$1 GREATER [3], $0 IN [p, q]]");
    assertThat(
            selection(
                "b = FILTER a BY u == 1 AND n IS NOT NULL; c = FOREACH b GENERATE n; DUMP c;"))
        .isEqualTo("[1, 3] [$1 IS_NOT_NULL []]");
  }

  @Test
  void dropsNoRowThatSomethingElseSees() {
    assertThat(selection("b = FILTER a BY n > 3; DUMP a; DUMP b;")).endsWith(" []");
    assertThat(selection("b = LIMIT a 2; c = FILTER b BY n > 3; DUMP c;")).endsWith(" []");
    assertThat(selection("ASSERT a BY n > 0; b = FILTER a BY n > 3; DUMP b;")).endsWith(" []");
  }
}
