package dev.pannage.builtin;

import dev.pannage.data.Bag;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.site.Site;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Cuts text into pieces. */
public final class SplitFunctions {

  private static final Text WHITESPACE = Text.of("\\s");

  private static final boolean[] IS_WORD_DELIMITER = byteSet(" \",()*");

  private SplitFunctions() {}

  @Builtin(
      name = "TOKENIZE",
      parameters = "text, delimiters",
      output = Output.TOKENS,
      doc =
          "The words between any of the delimiters, which are by default the space and `\",()*`. No word is empty.")
  public static Bag tokenize(Text text, Site site) {
    return tokenize(text, IS_WORD_DELIMITER, site.bag());
  }

  @Builtin(name = "TOKENIZE", output = Output.TOKENS)
  public static Bag tokenize(Text text, Text delimiters, Site site) {
    BagBuilder words = site.bag();
    if (delimiters.isAscii()) {
      return tokenize(
          text,
          site.compiled(delimiters, boolean[].class, (source, unused) -> byteSet(source)),
          words);
    }
    StringTokenizer tokens = new StringTokenizer(text.toString(), delimiters.toString());
    while (tokens.hasMoreTokens()) {
      words.addValue(Text.of(tokens.nextToken()));
    }
    return words.build();
  }

  private static Bag tokenize(Text text, boolean[] isDelimiter, BagBuilder words) {
    byte[] bytes = text.bytes;
    int start = text.start;
    for (int at = start; at <= text.end; at++) {
      if (at == text.end || isDelimiter[bytes[at] & 0xFF]) {
        if (at > start) {
          words.beginRow();
          words.writeText(bytes, start, at);
          words.endRow();
        }
        start = at + 1;
      }
    }
    return words.build();
  }

  private static boolean[] byteSet(String ascii) {
    boolean[] members = new boolean[1 << Byte.SIZE];
    for (int i = 0; i < ascii.length(); i++) {
      members[ascii.charAt(i)] = true;
    }
    return members;
  }

  @Builtin(
      name = "STRSPLIT",
      parameters = "text, pattern, limit",
      doc =
          "The pieces between the matches of a pattern, by default `\\s`. A positive limit is the most pieces; 0, the default, drops empty pieces at the end; a negative one keeps them.")
  public static @Nullable Tuple split(Text text, Text pattern, int limit, Site site) {
    Regex regex = Regex.orWarn(pattern, site);
    if (regex == null) {
      return null;
    }
    RowWriter pieces = site.scratch();
    int count = 0;
    int done = 0;
    int sizeWithoutEmptyEnd = 0;
    regex.scan(text);
    while ((limit <= 0 || count < limit - 1) && regex.next()) {
      // As in String.split, an empty match at the start cuts nothing off.
      if (regex.matchEnd() > 0) {
        pieces.writeText(regex.part(done, regex.matchStart()));
        sizeWithoutEmptyEnd = regex.matchStart() > done ? pieces.size : sizeWithoutEmptyEnd;
        done = regex.matchEnd();
        count++;
      }
    }
    if (limit == 0 && count > 0 && done == regex.length()) {
      pieces.size = sizeWithoutEmptyEnd;
    } else {
      pieces.writeText(regex.part(done, regex.length()));
    }
    return pieces.asTuple();
  }

  @Builtin(name = "STRSPLIT")
  public static @Nullable Tuple split(Text text, Text pattern, Site site) {
    return split(text, pattern, 0, site);
  }

  @Builtin(name = "STRSPLIT")
  public static @Nullable Tuple split(Text text, Site site) {
    return split(text, WHITESPACE, site);
  }

  @Builtin(
      name = "STRSPLITTOBAG",
      parameters = "text, pattern, limit",
      doc = "Like STRSPLIT, with a tuple for each piece.")
  public static @Nullable Bag splitToBag(Text text, Text pattern, int limit, Site site) {
    Tuple pieces = split(text, pattern, limit, site);
    return pieces == null ? null : BagFunctions.toBag(pieces, site);
  }

  @Builtin(name = "STRSPLITTOBAG")
  public static @Nullable Bag splitToBag(Text text, Text pattern, Site site) {
    return splitToBag(text, pattern, 0, site);
  }

  @Builtin(name = "STRSPLITTOBAG")
  public static @Nullable Bag splitToBag(Text text, Site site) {
    return splitToBag(text, WHITESPACE, site);
  }
}
