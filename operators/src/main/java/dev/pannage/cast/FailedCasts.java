package dev.pannage.cast;

import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.type.Kind;
import java.util.regex.Pattern;

/** Warns of text that does not fit its type, with the likely cause. */
final class FailedCasts {
  private static final Pattern WITH_COMMA = Pattern.compile("\\s*[-+]?\\d[\\d. ]*,\\d[\\d.,]*\\s*");
  private static final Pattern WITH_DIGITS = Pattern.compile("\\d.*\\d");

  private FailedCasts() {}

  static void warn(String text, Kind wanted, Site site) {
    if (!site.isAtHeader()) {
      site.warn(cause(text, wanted), text);
    }
  }

  private static Warning cause(String text, Kind wanted) {
    if (text.startsWith("\"")) {
      return Warning.QUOTED_VALUE;
    }
    if (wanted.isNumber() && text.indexOf(',') > 0 && WITH_COMMA.matcher(text).matches()) {
      return Warning.DECIMAL_COMMA;
    }
    return wanted == Kind.DATETIME && WITH_DIGITS.matcher(text).find()
        ? Warning.DATE_SPELLING
        : Warning.FAILED_CAST;
  }
}
