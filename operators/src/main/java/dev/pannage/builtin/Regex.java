package dev.pannage.builtin;

import dev.pannage.data.Text;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * A Java regular expression that one site uses again and again. Text is decoded only if it is not
 * ASCII, so an index counts either bytes or UTF-16 units; {@link #part} knows which.
 */
final class Regex {
  private static final String SPECIAL = "\\.[]{}()*+?^$|";

  private final Matcher matcher;
  private final @Nullable Text literal;
  private final AsciiView view = new AsciiView();
  private @Nullable String decoded;
  private int matchStart;
  private int matchEnd;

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

  /** Whether the pattern matches just one text, which {@link #scan} then finds without decoding. */
  boolean isLiteral() {
    return literal != null;
  }

  /** The matcher, at the start of the text. */
  Matcher on(Text text) {
    view.text = text;
    decoded = text.isAscii() ? null : text.toString();
    return matcher.reset(decoded == null ? view : decoded);
  }

  /** Starts a search that {@link #next} carries on, and that gives no groups. */
  void scan(Text text) {
    matchEnd = 0;
    if (literal == null) {
      on(text);
    } else {
      view.text = text;
      decoded = null;
    }
  }

  boolean next() {
    if (literal != null) {
      int found = Utf8.find(view.text, view.text.start + matchEnd, literal);
      matchStart = found - view.text.start;
      matchEnd = matchStart + literal.length();
      return found >= 0;
    }
    if (!matcher.find()) {
      return false;
    }
    matchStart = matcher.start();
    matchEnd = matcher.end();
    return true;
  }

  int matchStart() {
    return matchStart;
  }

  int matchEnd() {
    return matchEnd;
  }

  /** The index of the current text's end. */
  int length() {
    return decoded == null ? view.length() : decoded.length();
  }

  /** The current text between two indexes. */
  Text part(int start, int end) {
    Text text = view.text;
    return decoded == null
        ? new Text(text.bytes, text.start + start, text.start + end)
        : Text.of(decoded.substring(start, end));
  }

  /** What a group matched last; null if it took no part. */
  @Nullable Text group(int group) {
    int start = matcher.start(group);
    return start < 0 ? null : part(start, matcher.end(group));
  }

  private static final class AsciiView implements CharSequence {
    Text text = Text.of("");

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public char charAt(int index) {
      return (char) text.bytes[text.start + index];
    }

    @Override
    public String subSequence(int from, int to) {
      return new String(text.bytes, text.start + from, to - from, StandardCharsets.ISO_8859_1);
    }

    @Override
    public String toString() {
      return text.toString();
    }
  }
}
