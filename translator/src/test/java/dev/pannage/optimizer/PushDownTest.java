package dev.pannage.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The rules that move filters, limits and the parsing of fields. */
class PushDownTest {
  private static String plan(String script) {
    return Plans.optimized(Plans.PEOPLE + Plans.CITIES + script + " DUMP r;");
  }

  @Test
  void fieldsAreParsedOnlyForRowsThatReachTheirUse() {
    assertThat(plan("f = FILTER people BY age > 1 AND city != 'x'; r = FOREACH f GENERATE name;"))
        .containsSubsequence("row.$1", "filter age", "row.$2", "filter city", "row.$0");
  }

  @Test
  void fieldThatOneBranchNeedsIsParsedThere() {
    String script =
        """
        SPLIT people INTO young IF age < 18, old IF age > 60;
        names = FOREACH young GENERATE name;
        DUMP names;
        r = FOREACH old GENERATE city;
        """;
    assertThat(plan(script))
        .containsSubsequence(
            "row.$1", "from #1", "filter", "row.$0", "from #1", "filter", "row.$2");
  }

  @Test
  void filterPassesOrderDistinctAndUnion() {
    String script =
        """
        u = UNION (FOREACH people GENERATE city), (FOREACH cities GENERATE city);
        r = FILTER (ORDER (DISTINCT u) BY city) BY city > 'm';
        """;
    assertThat(plan(script)).containsSubsequence("filter", "filter", "union", "distinct", "order");
  }

  @Test
  void filterOnTheKeyPassesAGroup() {
    assertThat(plan("r = FILTER (GROUP people BY (city, age)) BY group.age > 1;"))
        .containsSubsequence("filter age > 1", "group by");
  }

  @Test
  void filterThatRejectsPaddingMakesAJoinInner() {
    assertThat(plan("r = FILTER (JOIN people BY city LEFT, cities BY city) BY size > 1;"))
        .containsSubsequence("filter size > 1", "join")
        .doesNotContain("all of");
  }

  @Test
  void filterThatAcceptsPaddingStaysAfterTheJoin() {
    assertThat(plan("r = FILTER (JOIN people BY city LEFT, cities BY city) BY size IS NULL;"))
        .containsSubsequence("join all of", "filter");
  }

  @Test
  void equalityAfterCrossBecomesTheKey() {
    assertThat(plan("r = FILTER (CROSS people, cities) BY size == age;"))
        .contains("by age", "by size")
        .doesNotContain("filter");
  }

  @Test
  void assertionSeesTheRowsThatALaterFilterDrops() {
    assertThat(plan("ASSERT people BY age > 0; r = FILTER people BY city == 'x';"))
        .containsSubsequence("ASSERT", "filter city");
  }

  @Test
  void randomFilterStaysAfterAJoin() {
    assertThat(plan("r = FILTER (JOIN people BY city, cities BY city) BY age * RANDOM() > 1;"))
        .containsSubsequence("join", "RANDOM");
  }

  @Test
  void limitJoinsTheSortBeforeIt() {
    String script = "p = FOREACH (ORDER people BY age) GENERATE age + 1; r = LIMIT (LIMIT p 9) 3;";
    assertThat(plan(script))
        .containsSubsequence("first 3 by age", "age + 1")
        .doesNotContain("limit");
  }

  @Test
  void sortWithAnotherReaderKeepsAllRows() {
    assertThat(plan("o = ORDER people BY age; DUMP o; r = LIMIT o 3;"))
        .containsSubsequence("order by age", "limit 3");
  }

  @Test
  void limitEntersTheBranchesOfAUnion() {
    assertThat(plan("r = LIMIT (UNION (ORDER people BY age), (FILTER people BY age > 1)) 3;"))
        .containsSubsequence("first 3 by age", "limit 3", "union", "limit 3");
  }

  @Test
  void sortIsDroppedOnlyIfNothingSeesItsOrder() {
    String grouped = "o = ORDER people BY age; g = GROUP o BY city; r = FOREACH g GENERATE ";
    assertThat(plan(grouped + "COUNT(o);")).doesNotContain("order");
    assertThat(plan(grouped + "o.name;")).contains("order");
  }

  @Test
  void sortOfLinesWithoutSchemaSendsOnlyWhatIsRead() {
    assertThat(plan("a = LOAD 'a'; r = FOREACH (ORDER a BY $1) GENERATE $3;"))
        .containsSubsequence("row.$3", "order");
  }
}
