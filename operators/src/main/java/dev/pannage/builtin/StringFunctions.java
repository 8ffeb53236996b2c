package dev.pannage.builtin;

import dev.pannage.data.Buffer;
import dev.pannage.data.Bytes;
import dev.pannage.data.DataException;
import dev.pannage.data.RowReader;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Words;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.site.Workspace;
import java.util.ArrayList;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions of text. Positions count UTF-16 units, as Java's do. */
public final class StringFunctions {
  private static final int CASE_BIT = 'a' - 'A';

  private StringFunctions() {}

  @Builtin(
      name = "UPPER",
      parameters = "text",
      output = Output.NUMBERED,
      doc = "The text in upper case.")
  public static Text upper(Text text, Site site) {
    return text.isAscii()
        ? flipCase(text, 'a', site)
        : Text.of(text.toString().toUpperCase(Locale.ROOT));
  }

  @Builtin(
      name = "LOWER",
      parameters = "text",
      output = Output.NUMBERED,
      doc = "The text in lower case.")
  public static Text lower(Text text, Site site) {
    return text.isAscii()
        ? flipCase(text, 'A', site)
        : Text.of(text.toString().toLowerCase(Locale.ROOT));
  }

  /** Changes the case of the 26 ASCII letters from {@code a} on, eight bytes at a time. */
  private static Text flipCase(Text text, char a, Site site) {
    Buffer out = site.scratch();
    out.put(text);
    out.reserve(Long.BYTES);
    long carriesFromA = Words.ONES * (0x80 - a);
    long carriesAfterZ = Words.ONES * (0x80 - a - 26);
    for (int at = 0; at < out.size; at += Long.BYTES) {
      long word = Words.getLong(out.bytes, at);
      long letters = (word + carriesFromA) & ~(word + carriesAfterZ) & Words.HIGH_BITS;
      Words.putLong(out.bytes, at, word ^ (letters >>> 7) * CASE_BIT);
    }
    return Utf8.text(out);
  }

  @Builtin(
      name = "UCFIRST",
      parameters = "text",
      doc = "The text with its first character in upper case.")
  public static String upperFirst(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  @Builtin(
      name = "LCFIRST",
      parameters = "text",
      doc = "The text with its first character in lower case.")
  public static String lowerFirst(String text) {
    return text.isEmpty() ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }

  @Builtin(
      name = "EqualsIgnoreCase",
      parameters = "left, right",
      takes = Builtin.Takes.ANY_TYPE,
      doc = "Whether two values, as text, differ in nothing but case.")
  public static boolean equalsIgnoreCase(Object left, Object right) {
    if (left instanceof Text one
        && right instanceof Text other
        && one.length() != other.length()
        && one.isAscii()
        && other.isAscii()) {
      return false;
    }
    return JavaValues.of(left).toString().equalsIgnoreCase(JavaValues.of(right).toString());
  }

  @Builtin(
      name = "TRIM",
      parameters = "text",
      doc = "The text without the spaces and control characters at its ends.")
  public static Text trim(Text text) {
    int start = text.start;
    int end = text.end;
    while (start < end && (text.bytes[start] & 0xFF) <= ' ') {
      start++;
    }
    while (start < end && (text.bytes[end - 1] & 0xFF) <= ' ') {
      end--;
    }
    return new Text(text.bytes, start, end);
  }

  @Builtin(name = "LTRIM", parameters = "text", doc = "The text without the spaces at its start.")
  public static Text trimStart(Text text) {
    int start = text.start;
    while (start < text.end && text.bytes[start] == ' ') {
      start++;
    }
    return new Text(text.bytes, start, text.end);
  }

  @Builtin(
      name = "RTRIM",
      parameters = "text",
      doc = "The text without the spaces at its end, or before a line break at its end.")
  public static Text trimEnd(Text text) {
    int end = text.end;
    if (end > text.start && mayEndLine(text.bytes[end - 1])) {
      return Text.of(text.toString().replaceFirst(" +$", ""));
    }
    while (end > text.start && text.bytes[end - 1] == ' ') {
      end--;
    }
    return new Text(text.bytes, text.start, end);
  }

  /** The last bytes of LF, CR, U+0085, U+2028 and U+2029. */
  private static boolean mayEndLine(byte last) {
    return switch (last & 0xFF) {
      case '\n', '\r', 0x85, 0xA8, 0xA9 -> true;
      default -> false;
    };
  }

  @Builtin(
      name = "SUBSTRING",
      parameters = "text, start, stop",
      doc =
          "The characters from start, counted from 0, up to but not including stop. Null if start is negative, or beyond stop or the end.")
  public static @Nullable Text substring(Text text, int start, int stop, Site site) {
    int end = Math.min(stop, text.length());
    if (0 <= start && start <= end) {
      if (Words.isAscii(text.bytes, text.start, text.start + end)) {
        return new Text(text.bytes, text.start + start, text.start + end);
      }
      String decoded = text.toString();
      if (start <= decoded.length()) {
        return Text.of(decoded.substring(start, Math.min(end, decoded.length())));
      }
    }
    site.warn(Warning.BAD_ARGUMENT, text);
    return null;
  }

  @Builtin(
      name = "STARTSWITH",
      parameters = "text, prefix",
      doc = "Whether the text starts with the prefix.")
  public static boolean startsWith(Text text, Text prefix) {
    return Utf8.startsWith(text, prefix);
  }

  @Builtin(
      name = "ENDSWITH",
      parameters = "text, suffix",
      doc = "Whether the text ends with the suffix.")
  public static boolean endsWith(Text text, Text suffix) {
    return Utf8.endsWith(text, suffix);
  }

  @Builtin(
      name = "INDEXOF",
      parameters = "text, sought, start",
      takes = Builtin.Takes.ANY_TYPE,
      doc =
          "The position of the first occurrence from start on, or -1. Casts nothing: it is null unless given two chararrays and an int.")
  public static @Nullable Integer indexOf(Object text, Object sought, Object start, Site site) {
    if (!(text instanceof Text haystack
        && sought instanceof Text needle
        && start instanceof Integer from)) {
      site.warn(Warning.BAD_ARGUMENT, JavaValues.of(text));
      return null;
    }
    int skipped = Math.max(0, Math.min(from, haystack.length()));
    if (!Words.isAscii(haystack.bytes, haystack.start, haystack.start + skipped)) {
      return haystack.toString().indexOf(needle.toString(), from);
    }
    return position(haystack, Utf8.find(haystack, haystack.start + skipped, needle));
  }

  @Builtin(name = "INDEXOF", takes = Builtin.Takes.ANY_TYPE)
  public static @Nullable Integer indexOf(Object text, Object sought, Site site) {
    return indexOf(text, sought, 0, site);
  }

  @Builtin(
      name = "LAST_INDEX_OF",
      parameters = "text, sought",
      doc = "The position of the last occurrence, or -1.")
  public static int lastIndexOf(Text text, Text sought) {
    for (int at = text.end - sought.length(); at >= text.start; at--) {
      if (Utf8.occursAt(text.bytes, at, sought)) {
        return position(text, at);
      }
    }
    return -1;
  }

  private static int position(Text text, int at) {
    return at < 0 ? -1 : Utf8.charCount(text.bytes, text.start, at);
  }

  @Builtin(
      name = "CONCAT",
      variant = "StringConcat",
      parameters = "first, second",
      doc = "The values, one after another; null if any is null.")
  public static @Nullable Text concat(
      Text first, Text second, Site site, @Nullable Object... more) {
    Buffer out = site.scratch();
    out.put(first);
    out.put(second);
    return append(more, out) ? Utf8.text(out) : null;
  }

  @Builtin(name = "CONCAT")
  public static @Nullable Object concatBytes(
      Object first, Object second, Site site, @Nullable Object... more) {
    Buffer out = site.scratch();
    out.put(JavaValues.bytesOf(first));
    out.put(JavaValues.bytesOf(second));
    return append(more, out) ? new Bytes(out.bytes, 0, out.size) : null;
  }

  private static boolean append(@Nullable Object[] values, Buffer out) {
    for (Object value : values) {
      if (value == null) {
        return false;
      }
      out.put(JavaValues.bytesOf(value));
    }
    return true;
  }

  @Builtin(
      name = "SPRINTF",
      parameters = "format, value",
      takes = Builtin.Takes.ONE_TUPLE,
      fails = true,
      doc = "The values in a format of `java.util.Formatter`; null if any is null.")
  public static @Nullable String sprintf(Tuple arguments) {
    List<Object> values = new ArrayList<>();
    for (RowReader reader = arguments.reader(); reader.hasMore(); ) {
      Object value = reader.readValue();
      if (value == null) {
        return null;
      }
      values.add(JavaValues.of(value));
    }
    if (values.isEmpty()) {
      return null;
    }
    String format = values.remove(0).toString();
    try {
      return String.format(Locale.ROOT, format, values.toArray());
    } catch (IllegalFormatException e) {
      throw new DataException(
          "the format '"
              + format
              + "' does not fit "
              + values
              + (e instanceof IllegalFormatConversionException
                  ? "; %d takes a whole number, %f a fraction and %s anything"
                  : " (" + e.getMessage() + ")"));
    }
  }

  @Builtin(
      name = "UniqueID",
      output = Output.UNIQUE_ID,
      deterministic = false,
      doc = "The task's index and a count of its calls, such as `0-17`, which no other row gets.")
  public static String uniqueId(Site site) {
    long[] calls = site.state(long[].class, unused -> new long[1]);
    Workspace task = site.workspace();
    // A stream that resumes counts from 0 again.
    return task.taskIndex()
        + "-"
        + (task.checkpoint() == 0 ? "" : task.checkpoint() + "-")
        + calls[0]++;
  }
}
