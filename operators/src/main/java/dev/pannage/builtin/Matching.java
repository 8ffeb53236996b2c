package dev.pannage.builtin;

import dev.pannage.data.Text;
import dev.pannage.data.Words;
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
    private final boolean simple;
    private final Text @Nullable [] literals;

    Constant(String pattern) {
      simple = isSimple(pattern);
      regex = simple ? new Regex(byUnits(pattern), Pattern.DOTALL) : new Regex(pattern, 0);
      literals = simple ? literalsOf(pattern) : null;
    }

    /** Pig runs these patterns on an automaton, whose dot also matches the end of a line. */
    private static boolean isSimple(String pattern) {
      String unescaped = pattern.replaceAll("\\\\\\p{Punct}", "_");
      return !Pattern.compile("&&|[?*+}][?+]|[$^]|\\(\\?|\\[[^]]*\\[|\\\\[0-9aexucQwWdDsSpPbBAGzZ]")
          .matcher(unescaped)
          .find();
    }

    /** The automaton reads UTF-16 units, so each half of a surrogate pair becomes a character. */
    private static String byUnits(String text) {
      StringBuilder units = new StringBuilder();
      for (int at = 0; at < text.length(); at++) {
        char unit = text.charAt(at);
        units.appendCodePoint(
            Character.isSurrogate(unit) ? Character.MIN_SUPPLEMENTARY_CODE_POINT + unit : unit);
      }
      return units.toString();
    }

    private static boolean hasSurrogates(Text text) {
      for (int at = text.start; at < text.end; at += Long.BYTES) {
        long word = Words.first(text.bytes, at, text.end);
        // Only the first byte of a four-byte character starts with four ones.
        if ((word & (word << 1) & (word << 2) & (word << 3) & Words.HIGH_BITS) != 0) {
          return true;
        }
      }
      return false;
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
        boolean split = simple && hasSurrogates(text);
        return matchesWhole(regex, split ? Text.of(byUnits(text.toString())) : text, site);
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
