package dev.pannage.binder;

import static java.util.Objects.requireNonNull;

import dev.pannage.ast.Word;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The strategy after USING in a GROUP or a JOIN. No strategy changes a result. */
final class Hints {
  private Hints() {}

  /** The hint in lower case; empty if there is none. */
  static String choose(@Nullable Word hint, List<String> known) {
    if (hint == null) {
      return "";
    }
    String text = hint.text().toLowerCase(Locale.ROOT);
    if (!known.contains(text)) {
      throw Diagnostic.error(
              ErrorCode.INVALID_STATEMENT, hint.span(), "there is no strategy '%s'", hint.text())
          .suggestNearest(text, known)
          .hint("the strategies are %s", String.join(", ", known))
          .toException();
    }
    return text;
  }

  static ScriptException misused(@Nullable Word hint, String rule) {
    Word word = requireNonNull(hint);
    return Diagnostic.error(ErrorCode.INVALID_STATEMENT, word.span(), "'%s' %s", word.text(), rule)
        .hint("remove the USING clause")
        .toException();
  }
}
