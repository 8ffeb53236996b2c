package dev.pannage.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Run with {@code -Dupdate} to rewrite the page. */
class FunctionReferenceTest {
  private static final Path PAGE = Path.of("..", "docs", "functions.md");
  private static final String INTRODUCTION =
      """
      # Functions

      <!-- Generated from the declarations: mvn test -pl translator -am -Dtest=FunctionReferenceTest -Dsurefire.failIfNoSpecifiedTests=false -Dupdate -->

      Names are case-sensitive, and may be qualified, as in `org.apache.pig.builtin.COUNT` or
      `datafu.pig.sets.SetUnion`. Unless an entry says otherwise, a null argument gives null.

      A number is widened to the nearest type that a function takes, in the order int, long, float,
      double, biginteger, bigdecimal. A bytearray is cast to the type that the function takes, and to
      double if there is a choice. Positions in text count from 0, in UTF-16 units. Regular expressions
      are Java's. A name in brackets is Pig's class for one form, which a script may also call.
      """;

  @Test
  void pageMatchesTheDeclarations() throws IOException {
    if (Boolean.getBoolean("update")) {
      Files.writeString(PAGE, render());
    }
    assertThat(Files.readString(PAGE))
        .as("%s is stale; run this test with -Dupdate", PAGE)
        .isEqualTo(render());
  }

  @Test
  void everyFunctionHasAnEntryOrIsAVariantOfOne() {
    Set<String> covered = new HashSet<>();
    for (Topic topic : Topic.ALL) {
      for (PigFunction function : documented(topic)) {
        covered.add(function.name());
        function.overloads().forEach(overload -> covered.add(overload.variant()));
      }
    }
    assertThat(new Catalog().names())
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(covered);
  }

  private static String render() {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    for (Topic topic : Topic.ALL) {
      page.append("\n## ").append(topic.title()).append("\n\n");
      page.append("| Function | Result | Types |\n| --- | --- | --- |\n");
      for (PigFunction function : documented(topic)) {
        String forms =
            function.overloads().stream()
                .map(each -> form(function, each))
                .collect(Collectors.joining("<br>"));
        page.append(
            "| `%s(%s)` | %s | %s |\n"
                .formatted(function.name(), function.parameters(), function.doc(), forms));
      }
    }
    return page.toString();
  }

  private static String form(PigFunction function, Overload overload) {
    String variant =
        overload.variant().equals(function.name()) ? "" : " [" + overload.variant() + "]";
    return "`" + overload.signature() + ": " + overload.returns() + "`" + variant;
  }

  private static List<PigFunction> documented(Topic topic) {
    return topic.functions().values().stream()
        .filter(function -> !function.doc().isEmpty())
        .sorted(Comparator.comparing(PigFunction::name, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }
}
