package dev.pannage.builtin;

import dev.pannage.data.Bag;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.Buffer;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Searches and replaces with Java's regular expressions. */
public final class RegexFunctions {
  private RegexFunctions() {}

  @Builtin(
      name = "REGEX_EXTRACT",
      parameters = "text, pattern, group",
      output = Output.NUMBERED,
      fails = true,
      doc =
          "What a group of the first match holds, or null. With DEFINE's argument 'true', the whole text must match.")
  public static @Nullable Text extract(Text text, Text pattern, int group, Site site) {
    Regex regex = Regex.of(pattern, site);
    Matcher matcher = regex.on(text);
    return match(matcher, false, site) && group <= matcher.groupCount() ? regex.group(group) : null;
  }

  @Builtin(
      name = "REGEX_EXTRACT_ALL",
      parameters = "text, pattern",
      output = Output.NUMBERED,
      fails = true,
      doc =
          "All the groups, or null unless the whole text matches. With DEFINE's argument 'false', a part may match.")
  public static @Nullable Tuple extractAll(Text text, Text pattern, Site site) {
    Regex regex = Regex.of(pattern, site);
    Matcher matcher = regex.on(text);
    if (!match(matcher, true, site)) {
      return null;
    }
    RowWriter groups = site.scratch();
    for (int group = 1; group <= matcher.groupCount(); group++) {
      groups.writeText(regex.group(group));
    }
    return groups.asTuple();
  }

  private static boolean match(Matcher matcher, boolean wholeByDefault, Site site) {
    String option = site.argument(0);
    boolean whole = option == null ? wholeByDefault : Boolean.parseBoolean(option);
    return whole ? matcher.matches() : matcher.find();
  }

  @Builtin(
      name = "REGEX_SEARCH",
      parameters = "text, pattern",
      output = Output.MATCHES,
      fails = true,
      doc = "The first group of every match; null if there is no match.")
  public static @Nullable Bag search(Text text, Text pattern, Site site) {
    Regex regex = Regex.of(pattern, site);
    BagBuilder matches = site.bag();
    for (Matcher matcher = regex.on(text); matcher.find(); ) {
      matches.addValue(regex.group(1));
    }
    Bag found = matches.build();
    return found.size() == 0 ? null : found;
  }

  @Builtin(
      name = "REPLACE",
      parameters = "text, pattern, replacement",
      doc =
          "The text with every match replaced. In the replacement, `$1` stands for a group. Null if the pattern is malformed.")
  public static @Nullable Text replace(
      Text text, Text pattern, @Nullable Text replacement, Site site) {
    Regex regex = Regex.orWarn(pattern, site);
    if (regex == null) {
      return null;
    }
    if (replacement == null) {
      return regex.on(text).find() ? null : text;
    }
    if (!isPlain(replacement) || (!regex.isLiteral() && !text.isAscii())) {
      return replaceInString(regex.on(text), replacement, site);
    }
    Buffer out = site.scratch();
    int done = 0;
    for (regex.scan(text); regex.next(); done = regex.matchEnd()) {
      out.put(text.bytes, text.start + done, text.start + regex.matchStart());
      out.put(replacement);
    }
    out.put(text.bytes, text.start + done, text.end);
    return Utf8.text(out);
  }

  private static boolean isPlain(Text replacement) {
    for (int at = replacement.start; at < replacement.end; at++) {
      if (replacement.bytes[at] == '$' || replacement.bytes[at] == '\\') {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Text replaceInString(Matcher matcher, Text replacement, Site site) {
    try {
      return Text.of(matcher.replaceAll(replacement.toString()));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      site.warn(Warning.BAD_ARGUMENT, replacement);
      return null;
    }
  }
}
