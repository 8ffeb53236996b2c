package dev.pannage.builtin;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Bag;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.Slice;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values as Pig's functions see them when they call {@code toString}. */
public final class JavaValues {
  private JavaValues() {}

  /** A number, a boolean or a datetime as it is, a map as Java's, and the rest as their text. */
  static Object of(Object value) {
    if (value instanceof PigMap map) {
      Map<String, @Nullable Object> entries = map.toHashMap();
      entries.replaceAll((key, member) -> member == null ? null : of(member));
      return entries;
    }
    if (value instanceof Tuple || value instanceof Bag) {
      return TextWriter.toText(value).toString();
    }
    return value instanceof Slice ? value.toString() : value;
  }

  /** The bytes of a chararray or a bytearray, and the text of anything else. */
  public static Slice bytesOf(Object value) {
    return value instanceof Text || value instanceof Bytes
        ? (Slice) value
        : Text.of(of(value).toString());
  }
}
