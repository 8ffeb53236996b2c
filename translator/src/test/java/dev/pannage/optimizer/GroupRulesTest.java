package dev.pannage.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The rules that keep a group's bag from being built, or make it smaller. */
class GroupRulesTest {
  private static String forEachCity(String block) {
    return Plans.optimized(
        Plans.PEOPLE + "g = GROUP people BY city; r = FOREACH g {" + block + "} DUMP r;");
  }

  @Test
  void reductionsBecomeAccumulatorsAndEqualOnesMerge() {
    assertThat(forEachCity("GENERATE SUM(people.age), AVG(people.age), MIN(people.name);"))
        .containsOnlyOnce("sum{(long) age}")
        .contains("count{age}", "min{name}")
        .doesNotContain("each of");
  }

  @Test
  void accumulatorsServeSeveralConsumers() {
    String plan =
        Plans.optimized(
            Plans.PEOPLE
                + """
                g = GROUP people BY city;
                large = FILTER g BY COUNT(people) > 2;
                counts = FOREACH large GENERATE COUNT(people);
                oldest = FOREACH (ORDER g BY group) GENERATE MAX(people.age);
                DUMP counts;
                DUMP oldest;
                """);
    assertThat(plan).containsOnlyOnce("count{name}").contains("max{age}").doesNotContain("each of");
  }

  @Test
  void accumulatorsNeedNoSchemaAndCastOnce() {
    String script = "a = LOAD 'a'; r = FOREACH (GROUP a BY $0) GENERATE AVG(a.$1); DUMP r;";
    assertThat(Plans.optimized(script))
        .containsOnlyOnce("(double) row.$1")
        .doesNotContain("each of");
  }

  @Test
  void nestedFilterAndDistinctRunBeforeTheExchange() {
    String block =
        """
        f = FILTER people BY age > 3;
        d = DISTINCT f.name;
        GENERATE COUNT(d), SUM(f.age);
        """;
    assertThat(forEachCity(block))
        .contains("{filter age > 3; distinct ", "sum{filter age > 3; (long) age}");
  }

  @Test
  void sortThatIsCountedAndLimitedKeepsOnlyItsFirstRows() {
    String block = "o = ORDER people BY age; l = LIMIT o 2; GENERATE COUNT(o), FLATTEN(l);";
    assertThat(forEachCity(block))
        .contains("{first 2 by age; (name, age)}", "count{name}")
        .doesNotContain("order");
  }

  @Test
  void bareLimitIsAnAccumulator() {
    assertThat(forEachCity("l = LIMIT people 2; GENERATE l.age;")).contains("{first 2; (age)}");
  }

  @Test
  void bagThatIsSentAnywayGetsNoAccumulators() {
    assertThat(forEachCity("GENERATE people, COUNT(people);")).contains("count{each of people");
  }

  @Test
  void callThatCanFailStaysAfterTheExchange() {
    String block = "d = FOREACH people GENERATE ToDate(name) AS day; GENERATE MAX(d.day);";
    assertThat(forEachCity(block)).containsSubsequence("{(name)}", "with keys", "ToDate(");
  }

  @Test
  void randomChoiceOfRowsIsMadeOnce() {
    String block = "f = FILTER people BY RANDOM() < 0.5; GENERATE COUNT(f), SUM(f.age);";
    assertThat(forEachCity(block)).containsOnlyOnce("RANDOM(");
  }

  @Test
  void filterThatAllReadersShareShrinksTheBag() {
    String block = "f = FILTER people BY age > 3; o = ORDER f BY name; GENERATE o.name, f.name;";
    assertThat(forEachCity(block)).contains("{filter age > 3; (name)}").containsOnlyOnce("filter");
  }

  @Test
  void bagHoldsNeitherItsKeyNorUnreadMembers() {
    assertThat(forEachCity("GENERATE FLATTEN(people.(city, age));"))
        .contains("= {(age)}")
        .doesNotContain("name");
  }

  @Test
  void keyStaysInTheBagIfEqualKeysCanDiffer() {
    String script =
        "a = LOAD 'a' AS (t:datetime, n:int); r = FOREACH (GROUP a BY t) GENERATE FLATTEN(a);"
            + "f = FILTER r BY GetHour(t) == 1; DUMP f;";
    assertThat(Plans.optimized(script)).containsSubsequence("{(t, n)}", "GetHour");
  }

  @Test
  void bagIsPrunedBeyondAJoin() {
    String script =
        """
        g = GROUP people BY city;
        j = JOIN g BY group, cities BY city;
        r = FOREACH j GENERATE people.age;
        DUMP r;
        """;
    assertThat(Plans.optimized(Plans.PEOPLE + Plans.CITIES + script)).contains("= {(age)}");
  }

  @Test
  void distinctOfAllRowsIsAStepOfItsOwn() {
    String script =
        "r = FOREACH (GROUP people ALL) { d = DISTINCT people.city; GENERATE COUNT(d); } DUMP r;";
    assertThat(Plans.optimized(Plans.PEOPLE + script))
        .containsSubsequence("distinct", "group all")
        .doesNotContain("each of");
  }

  @Test
  void soIsEachOfSeveralBesideOtherAggregates() {
    String script =
        """
        r = FOREACH (GROUP people ALL) {
          cities = DISTINCT people.city;
          old = FILTER people BY age > 60;
          names = DISTINCT old.name;
          GENERATE COUNT(cities), COUNT(names), MAX(people.age);
        }
        DUMP r;
        """;
    assertThat(Plans.optimized(Plans.PEOPLE + script))
        .containsSubsequence("distinct city", "distinct name", "max{age}")
        .doesNotContain("each of");
  }

  @Test
  void flattenOfAFilteredBagBuildsNoBag() {
    String script =
        """
        a = LOAD 'a' AS (items:{(n:int)});
        r = FOREACH a { f = FILTER items BY n > 0; GENERATE FLATTEN(f); }
        DUMP r;
        """;
    assertThat(Plans.optimized(script)).contains("each of items").doesNotContain("{");
  }
}
