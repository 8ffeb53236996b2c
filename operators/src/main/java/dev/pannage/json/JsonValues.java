package dev.pannage.json;

import static java.util.Objects.requireNonNull;

import dev.pannage.cast.Casts;
import dev.pannage.data.Buffer;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Tag;
import dev.pannage.data.Text;
import dev.pannage.data.Words;
import dev.pannage.io.Selection;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.site.Workspace;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonGenerator;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonParser;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonToken;

/** Reads JSON values as Pig's types. One that does not fit is null, with a warning. */
final class JsonValues {
  /** Appends the value whose first token the parser is at, and moves to its last token. */
  interface Reader {
    void read(JsonParser parser, RowWriter out) throws IOException;
  }

  /** Set while values are read that may not be kept, or that have been read before. */
  boolean quiet;

  private final Site site;
  private final Site quietSite;
  private final Buffer text = new Buffer();

  JsonValues(Site site) {
    this.site = site;
    Workspace real = site.workspace();
    quietSite =
        new Site(
            new Location("", ""),
            List.of(),
            new Workspace(real.spillSpace(), real.clock(), real.taskIndex()));
  }

  private Site site() {
    return quiet ? quietSite : site;
  }

  void warn(Warning warning, Object example) {
    site().warn(warning, example);
  }

  Reader reader(Type type) {
    return switch (type.kind()) {
      case TUPLE -> nested(JsonToken.START_OBJECT, Tag.TUPLE, objects(type)::read);
      case BAG -> nested(JsonToken.START_ARRAY, Tag.BAG, bagRows(type));
      // As in Pig, the values of an untyped map are chararrays.
      case MAP ->
          nested(
              JsonToken.START_OBJECT,
              Tag.MAP,
              entries(
                  reader(type.mapValue().is(Kind.BYTEARRAY) ? Type.CHARARRAY : type.mapValue())));
      default -> (parser, out) -> readScalar(parser, type, out);
    };
  }

  private JsonObjects objects(Type type) {
    return new JsonObjects(requireNonNull(type.members()), Selection.ALL, this);
  }

  private Reader nested(JsonToken opening, int tag, Reader content) {
    return (parser, out) -> {
      if (parser.hasToken(opening)) {
        int start = out.begin(tag);
        content.read(parser, out);
        out.end(start);
        return;
      }
      if (!parser.hasToken(JsonToken.VALUE_NULL)) {
        readText(parser);
        warn(Warning.FAILED_CAST, new Bytes(text.bytes, 0, text.size));
      }
      out.writeNull();
    };
  }

  /** An element that is no object is the first member of its tuple. */
  private Reader bagRows(Type bag) {
    JsonObjects rows = objects(bag);
    List<Field> members = requireNonNull(bag.members());
    Reader first = reader(members.get(0).type());
    return (parser, out) -> {
      int countAt = out.size;
      int count = 0;
      for (out.putInt(0); parser.nextToken() != JsonToken.END_ARRAY; count++) {
        int rowStart = out.size;
        out.putInt(0);
        if (parser.hasToken(JsonToken.START_OBJECT)) {
          rows.read(parser, out);
        } else {
          first.read(parser, out);
          for (int i = 1; i < members.size(); i++) {
            out.writeNull();
          }
        }
        Words.putInt(out.bytes, rowStart, out.size - rowStart);
      }
      Words.putInt(out.bytes, countAt, count);
    };
  }

  private static Reader entries(Reader values) {
    return (parser, out) -> {
      int start = out.size;
      Set<String> keys = new HashSet<>();
      boolean repeats = false;
      for (String key; (key = parser.nextFieldName()) != null; ) {
        repeats |= !keys.add(key);
        out.writeText(Text.of(key));
        parser.nextToken();
        values.read(parser, out);
      }
      if (repeats) {
        PigMap distinct = PigMap.of(new PigMap(out.bytes, start, out.size).toHashMap());
        out.size = start;
        out.put(distinct);
      }
    };
  }

  private void readScalar(JsonParser parser, Type type, RowWriter out) throws IOException {
    if (parser.hasToken(JsonToken.VALUE_NULL)) {
      out.writeNull();
      return;
    }
    readText(parser);
    if (type.is(Kind.CHARARRAY)) {
      out.writeText(text.bytes, 0, text.size);
    } else {
      out.writeValue(Casts.parse(text.bytes, 0, text.size, type, site()));
    }
  }

  /** Takes a scalar's text, or the JSON of an object or an array, as UTF-8. */
  private void readText(JsonParser parser) throws IOException {
    text.clear();
    if (parser.currentToken().isStructStart()) {
      StringWriter json = new StringWriter();
      try (JsonGenerator copy = Jackson.FACTORY.createGenerator(json)) {
        copy.copyCurrentStructure(parser);
      }
      text.put(Text.of(json.toString()));
      return;
    }
    char[] characters = parser.getTextCharacters();
    int start = parser.getTextOffset();
    int length = parser.getTextLength();
    text.reserve(length + Long.BYTES);
    byte[] bytes = text.bytes;
    int seen = 0;
    for (int i = 0; i < length; i++) {
      seen |= characters[start + i];
      bytes[i] = (byte) characters[start + i];
    }
    if (seen < 0x80) {
      text.size = length;
    } else {
      text.put(Text.of(new String(characters, start, length)));
    }
  }
}
