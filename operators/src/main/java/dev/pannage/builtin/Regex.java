package dev.pannage.builtin;

import dev.pannage.data.Text;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A Java regular expression that one site uses again and again, on text that stays bytes. */
final class Regex {
  private static final String SPECIAL = "\\.[]{}()*+?^$|";

  private final Matcher matcher;
  private final @Nullable Text literal;
  private final AsciiView view = new AsciiView();
  private @Nullable String decoded;

  Regex(String pattern, int flags) {
    matcher = Pattern.compile(pattern, flags).matcher("");
    literal = pattern.isEmpty() ? null : literalOf(pattern);
  }

  /** The site's compiled form of the pattern; throws if the pattern is malformed. */
  static Regex of(Text pattern, Site site) {
    return site.compiled(pattern, Regex.class, (source, unused) -> new Regex(source, 0));
  }

  /** Likewise, but a malformed pattern gives null and a warning. */
  static @Nullable Regex orWarn(Text pattern, Site site) {
    try {
      return of(pattern, site);
    } catch (PatternSyntaxException e) {
      site.warn(Warning.BAD_ARGUMENT, pattern);
      return null;
    }
  }

  /** The one text that the pattern matches, if it has only plain and escaped characters. */
  static @Nullable Text literalOf(String pattern) {
    StringBuilder plain = new StringBuilder();
    int at = 0;
    while (at < pattern.length()) {
      char next = pattern.charAt(at++);
      if (next == '\\' && at < pattern.length()) {
        next = pattern.charAt(at++);
        if (next == 't') {
          next = '\t';
        } else if (Character.isLetterOrDigit(next)) {
          return null;
        }
      } else if (SPECIAL.indexOf(next) >= 0) {
        return null;
      }
      plain.append(next);
    }
    return Text.of(plain.toString());
  }

  /** The only text that the pattern matches, which is not empty; null if there are others. */
  @Nullable Text literal() {
    return literal;
  }

  /** The matcher, at the start of the text. */
  Matcher on(Text text) {
    decoded = text.isAscii() ? null : text.toString();
    view.bytes = text.bytes;
    view.start = text.start;
    view.length = text.length();
    return matcher.reset(decoded == null ? view : decoded);
  }

  /** The number of characters in the current text. */
  int length() {
    return decoded == null ? view.length : decoded.length();
  }

  /** The characters of the current text between two of the matcher's indexes. */
  Text part(int start, int end) {
    return decoded == null
        ? new Text(view.bytes, view.start + start, view.start + end)
        : Text.of(decoded.substring(start, end));
  }

  /** What a group matched last; null if it took no part. */
  @Nullable Text group(int group) {
    int start = matcher.start(group);
    return start < 0 ? null : part(start, matcher.end(group));
  }

  private static final class AsciiView implements CharSequence {
    byte[] bytes = {};
    int start;
    int length;

    @Override
    public int length() {
      return length;
    }

    @Override
    public char charAt(int index) {
      return (char) bytes[start + index];
    }

    @Override
    public String subSequence(int from, int to) {
      return new String(bytes, start + from, to - from, StandardCharsets.ISO_8859_1);
    }

    @Override
    public String toString() {
      return subSequence(0, length);
    }
  }
}
