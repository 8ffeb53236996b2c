package dev.pannage.cast;

import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Tag;
import dev.pannage.data.Text;
import dev.pannage.data.Words;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads tuples, bags and maps from text into binary rows. Like Pig, it knows no quotes or escapes,
 * and passes over whatever stands before an opening bracket or after a closing one.
 */
final class NestedParser {
  /** A longer map is not searched for each key that may be in it already. */
  private static final int MAX_SEARCHED_BYTES = 512;

  private final byte[] text;
  private final RowWriter out;
  private final Site site;
  private int at;
  private int end;

  private NestedParser(byte[] text, int start, int end, RowWriter out, Site site) {
    this.text = text;
    this.at = start;
    this.end = end;
    this.out = out;
    this.site = site;
  }

  /** Appends the value and returns true, or counts a warning and returns false. */
  static boolean parse(byte[] text, int start, int end, Type type, RowWriter out, Site site) {
    if (new NestedParser(text, start, end, out, site).complex(type)) {
      return true;
    }
    site.warn(Warning.FAILED_CAST, new Bytes(text, start, end));
    return false;
  }

  private boolean complex(Type type) {
    if (type.is(Kind.MAP)) {
      return map(type.mapValue());
    }
    if (type.is(Kind.BAG)) {
      return bag(type.members());
    }
    if (!seek('(', '}')) {
      return false;
    }
    if (text[at] == '}') {
      out.writeNull();
      return true;
    }
    int content = out.begin(Tag.TUPLE);
    boolean whole = members(type.members());
    out.end(content);
    return whole;
  }

  private boolean bag(@Nullable List<Field> members) {
    if (!seek('{', '{')) {
      return false;
    }
    int content = out.begin(Tag.BAG);
    out.putInt(0);
    int rows = 0;
    do {
      at++;
      if (!seek('(', '}')) {
        return false;
      }
      if (text[at] == '(') {
        int row = out.size;
        out.putInt(0);
        if (!members(members) || !seek(',', '}')) {
          return false;
        }
        Words.putInt(out.bytes, row, out.size - row);
        rows++;
      }
    } while (text[at] == ',');
    at++;
    Words.putInt(out.bytes, content, rows);
    out.end(content);
    return true;
  }

  /** Reads from an opening parenthesis to just past its closing one. */
  private boolean members(@Nullable List<Field> members) {
    at++;
    if (members == null) {
      do {
        int start = at;
        if (!seekOutsideBrackets(')')) {
          return false;
        }
        out.writeBytes(text, start, at);
      } while (text[at++] == ',');
      return true;
    }
    for (int i = 0; i < members.size(); i++) {
      Type type = members.get(i).type();
      char delimiter = i == members.size() - 1 ? ')' : ',';
      int start = at;
      if ((type.kind().isComplex() && !complex(type)) || !seek(delimiter, delimiter)) {
        return false;
      }
      if (!type.kind().isComplex()) {
        scalar(start, at, type.kind());
      }
      at++;
    }
    return true;
  }

  private boolean map(Type valueType) {
    if (!seek('[', '[')) {
      return false;
    }
    int content = out.begin(Tag.MAP);
    if (++at < end && text[at] == ']') {
      at++;
      return true;
    }
    long seenKeys = 0;
    boolean mayRepeat = false;
    do {
      int start = at;
      if (!seek('#', '#') || at == start) {
        return false;
      }
      Text key = Casts.toText(text, start, at, site);
      long keyBit = 1L << Words.hash(key.bytes, key.start, key.end);
      if (!mayRepeat && (seenKeys & keyBit) != 0) {
        mayRepeat =
            out.size - content > MAX_SEARCHED_BYTES
                || new PigMap(out.bytes, content, out.size).contains(key);
      }
      seenKeys |= keyBit;
      out.writeText(key);
      start = ++at;
      if (!seekOutsideBrackets(']') || !mapValue(start, valueType)) {
        return false;
      }
    } while (text[at++] == ',');
    if (mayRepeat) {
      keepLastOfEachKey(content);
    }
    out.end(content);
    return true;
  }

  private boolean mapValue(int start, Type type) {
    int valueEnd = at;
    if (start == valueEnd) {
      out.writeNull();
      return true;
    }
    if (!type.kind().isComplex()) {
      scalar(start, valueEnd, type.kind());
      return true;
    }
    int mapEnd = end;
    at = start;
    end = valueEnd;
    boolean whole = complex(type);
    at = valueEnd;
    end = mapEnd;
    return whole;
  }

  private void keepLastOfEachKey(int content) {
    PigMap unique = PigMap.of(new PigMap(out.bytes, content, out.size).toHashMap());
    out.size = content;
    out.put(unique);
  }

  private void scalar(int start, int stop, Kind kind) {
    out.writeValue(Casts.parseScalar(text, start, stop, kind, site));
  }

  /** Moves to the next of two characters, and says whether there is one. */
  private boolean seek(char one, char other) {
    int position = at;
    while (position < end && text[position] != one && text[position] != other) {
      position++;
    }
    at = position;
    return position < end;
  }

  /** Moves to the next comma or closer that no bracket encloses. */
  private boolean seekOutsideBrackets(char closer) {
    at = endOfValue(text, at, end, closer);
    return at < end;
  }

  /** Where that comma or closer is; {@code end} if there is none, or a bracket closes unopened. */
  static int endOfValue(byte[] text, int start, int end, char closer) {
    int depth = 0;
    for (int position = start; position < end; position++) {
      byte next = text[position];
      if (depth == 0 && (next == ',' || next == closer)) {
        return position;
      }
      if (next == '(' || next == '[' || next == '{') {
        depth++;
      } else if ((next == ')' || next == ']' || next == '}') && --depth < 0) {
        return end;
      }
    }
    return end;
  }
}
