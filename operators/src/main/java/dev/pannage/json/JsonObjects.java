package dev.pannage.json;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.RowWriter;
import dev.pannage.io.Selection;
import dev.pannage.site.Warning;
import dev.pannage.type.Field;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonParser;
import org.jspecify.annotations.Nullable;

/**
 * Reads objects as the members of one schema, by key. Pig reads by position, so its scripts may
 * name fields as they like: an object with enough keys, of which those that are known all stand in
 * their fields' positions, gives the other fields by position.
 */
final class JsonObjects {
  private final String[] names;
  private final Map<String, Integer> positions = new HashMap<>();
  private final JsonValues.@Nullable Reader[] readers;
  private final JsonValues values;

  /**
   * The values in the order of the object. Member n lies from starts[n] to ends[n], if they differ.
   */
  private final RowWriter found = new RowWriter();

  private final int[] starts;
  private final int[] ends;

  /** For each member that was taken by position, the key that stood there. */
  private final @Nullable String[] otherKeys;

  private boolean hasOtherKeys;

  JsonObjects(List<Field> schema, Selection selection, JsonValues values) {
    this.values = values;
    int size = schema.size();
    names = new String[size];
    readers = new JsonValues.Reader[size];
    starts = new int[size];
    ends = new int[size];
    otherKeys = new String[size];
    for (int i = 0; i < size; i++) {
      // Jackson interns keys, so that comparing with the expected one takes no time.
      names[i] = requireNonNull(schema.get(i).name()).intern();
      positions.put(names[i], i);
      readers[i] = selection.reads(i) ? values.reader(schema.get(i).type()) : null;
    }
  }

  /** Reads the object whose start the parser is at, and appends a value for each member. */
  void read(JsonParser parser, RowWriter out) throws IOException {
    found.clear();
    Arrays.fill(ends, 0);
    forgetOtherKeys();
    boolean inPlace = true;
    int count = 0;
    for (String key; (key = parser.nextFieldName()) != null; count++) {
      parser.nextToken();
      boolean fits = count < names.length;
      int member = fits && names[count].equals(key) ? count : positions.getOrDefault(key, -1);
      inPlace &= member < 0 || member == count;
      if (member >= 0) {
        readMember(parser, member);
        otherKeys[member] = null;
      } else if (inPlace && fits) {
        boolean wasQuiet = values.quiet;
        values.quiet = true;
        readMember(parser, count);
        values.quiet = wasQuiet;
        otherKeys[count] = key;
        hasOtherKeys = true;
      } else {
        parser.skipChildren();
      }
    }
    for (int i = 0; hasOtherKeys && i < names.length; i++) {
      String key = otherKeys[i];
      if (key != null && !(inPlace && count >= names.length)) {
        ends[i] = 0;
      } else if (key != null && readers[i] != null) {
        values.warn(Warning.JSON_KEY, key);
      }
    }
    writeFound(out);
  }

  private void forgetOtherKeys() {
    if (hasOtherKeys) {
      Arrays.fill(otherKeys, null);
      hasOtherKeys = false;
    }
  }

  private void readMember(JsonParser parser, int member) throws IOException {
    JsonValues.Reader reader = readers[member];
    if (reader == null) {
      parser.skipChildren();
    } else {
      int start = found.size;
      reader.read(parser, found);
      starts[member] = start;
      ends[member] = found.size;
    }
  }

  /** Appends the members that have been read, and null for the others. */
  void writeFound(RowWriter out) {
    for (int i = 0; i < names.length; i++) {
      if (ends[i] == 0) {
        out.writeNull();
      } else {
        out.put(found.bytes, starts[i], ends[i]);
      }
    }
  }
}
