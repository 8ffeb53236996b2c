package dev.pannage.builtin;

import dev.pannage.data.Text;
import dev.pannage.site.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The operator MATCHES. */
public final class Matching {
  private static final String ANYTHING = ".*";

  private Matching() {}

  public static boolean matchesComputed(Text text, Text pattern, Site site) {
    return matchesWhole(Regex.of(pattern, site), text, site);
  }

  public static boolean matchesConstant(Text text, Text pattern, Site site) {
    return site.state(Constant.class, unused -> new Constant(pattern.toString()))
        .matches(text, site);
  }

  private static boolean matchesWhole(Regex regex, Text text, Site site) {
    try {
      return regex.on(text).matches();
    } catch (StackOverflowError e) {
      throw site.failure(
          "FUNCTION_FAILED",
          "the pattern repeats a group too often for this text; write [ab]* for (a|b)*");
    }
  }

  /** A pattern that is written in the script. If it is literals and {@code .*}, bytes decide. */
  private static final class Constant {
    private final Regex regex;
    private final Text @Nullable [] literals;

    Constant(String pattern) {
      boolean simple = isSimple(pattern);
      regex = new Regex(pattern, simple ? Pattern.DOTALL : 0);
      literals = simple ? literalsOf(pattern) : null;
    }

    /** Pig runs these patterns on an automaton, whose dot also matches the end of a line. */
    private static boolean isSimple(String pattern) {
      String unescaped = pattern.replaceAll("\\\\\\p{Punct}", "_");
      return !Pattern.compile("&&|[?*+}][?+]|[$^]|\\(\\?|\\[[^]]*\\[|\\\\[0-9aexucQwWdDsSpPbBAGzZ]")
          .matcher(unescaped)
          .find();
    }

    private static Text @Nullable [] literalsOf(String pattern) {
      List<Text> found = new ArrayList<>();
      for (String part : pattern.split(Pattern.quote(ANYTHING), -1)) {
        Text literal = Regex.literalOf(part);
        if (literal == null) {
          return null;
        }
        found.add(literal);
      }
      return found.toArray(Text[]::new);
    }

    boolean matches(Text text, Site site) {
      Text[] parts = literals;
      if (parts == null) {
        return matchesWhole(regex, text, site);
      }
      if (parts.length == 1) {
        return text.sameBytes(parts[0]);
      }
      if (!Utf8.startsWith(text, parts[0])) {
        return false;
      }
      int at = text.start + parts[0].length();
      for (int i = 1; i < parts.length - 1; i++) {
        int found = Utf8.find(text, at, parts[i]);
        if (found < 0) {
          return false;
        }
        at = found + parts[i].length();
      }
      Text suffix = parts[parts.length - 1];
      return text.end - at >= suffix.length() && Utf8.endsWith(text, suffix);
    }
  }
}
