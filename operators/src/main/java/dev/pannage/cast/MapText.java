package dev.pannage.cast;

import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.Text;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Looks up one key in the text of a map, with the result that a cast and a look-up would have. */
public final class MapText {
  private static final Type UNTYPED_MAP = Type.of(Kind.MAP);

  private MapText() {}

  /** The value of the key, not yet cast. The last one counts, and only if all the text is a map. */
  public static @Nullable Object find(Object map, Text key, Site site) {
    if (!(map instanceof Bytes raw) || !key.isAscii()) {
      // Another key may equal one whose invalid bytes the cast replaces.
      return Casts.cast(map, UNTYPED_MAP, site) instanceof PigMap built ? built.get(key) : null;
    }
    byte[] text = raw.bytes;
    int end = raw.end;
    int at = indexOf('[', text, raw.start, end);
    if (at + 1 < end && text[at + 1] == ']') {
      return null;
    }
    int foundStart = 0;
    int foundEnd = 0;
    while (at < end) {
      int keyStart = at + 1;
      int keyEnd = indexOf('#', text, keyStart, end);
      at = keyEnd == keyStart ? end : NestedParser.endOfValue(text, keyEnd + 1, end, ']');
      if (Arrays.equals(text, keyStart, keyEnd, key.bytes, key.start, key.end)) {
        foundStart = keyEnd + 1;
        foundEnd = at;
      }
      if (at < end && text[at] == ']') {
        return foundStart == foundEnd ? null : new Bytes(text, foundStart, foundEnd);
      }
    }
    site.warn(Warning.FAILED_CAST, raw);
    return null;
  }

  private static int indexOf(char wanted, byte[] text, int start, int end) {
    int at = start;
    while (at < end && text[at] != wanted) {
      at++;
    }
    return at;
  }
}
