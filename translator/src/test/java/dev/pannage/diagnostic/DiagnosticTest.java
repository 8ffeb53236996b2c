package dev.pannage.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticTest {
  private static String excerpt(String text, String culprit) {
    SourceFile file = new SourceFile("s.pig", text);
    int start = text.indexOf(culprit);
    return Diagnostic.warning(
            ErrorCode.SYNTAX, new Span(file, start, start + culprit.length()), "100% odd")
        .render();
  }

  @Test
  void caretsLineUpAfterTabsAndAnyLineBreak() {
    assertThat(excerpt("a\rb\r\n\tc here\nd", "here\nd"))
        .isEqualTo(
            """
        s.pig:3:4: warning SYNTAX: 100% odd
          3 |     c here
            |       ^^^^""");
  }

  @Test
  void aLongLineIsCutAroundTheMistake() {
    assertThat(excerpt("a".repeat(500) + "X" + "b".repeat(500), "X").lines())
        .containsExactly(
            "s.pig:1:501: warning SYNTAX: 100% odd",
            "  1 | ..." + "a".repeat(80) + "X" + "b".repeat(79) + "...",
            "    | " + " ".repeat(83) + "^");
  }

  @Test
  void suggestsOnlyCloseNames() {
    Diagnostic error = Diagnostic.error(ErrorCode.UNKNOWN_FIELD, null, "no field '%s'", "secnds");
    assertThat(error.suggestNearest("secnds", List.of("sends_to", "seconds")).render())
        .isEqualTo("error UNKNOWN_FIELD: no field 'secnds'\n  did you mean 'seconds'?");
    assertThat(Spelling.nearest("count", List.of("amount", "COUNT"))).contains("COUNT");
    assertThat(Spelling.nearest("x", List.of("y", "name"))).isEmpty();
  }
}
