package dev.pannage.container;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Bytes;
import dev.pannage.data.DataException;
import dev.pannage.data.Slice;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the formats share in taking a relation's types and values. */
public final class Storable {
  private Storable() {}

  /** The members of a tuple or a bag, which a file's schema must name. */
  public static List<Field> members(String name, Type type) {
    List<Field> members = type.members();
    if (members == null) {
      throw new DataException(
          "the "
              + type.kind()
              + " '"
              + name
              + "' has no schema, which the file needs; declare its members with AS");
    }
    return members;
  }

  public static List<Field> relation(@Nullable List<Field> schema) {
    if (schema == null) {
      throw new DataException(
          "the relation has no schema, which the file needs; declare its fields with AS");
    }
    return schema;
  }

  public static DataException unsupported(String name, Type type, ContainerFormat.Family family) {
    return new DataException(
        "'"
            + name
            + "' is a "
            + type.kind()
            + ", which cannot be stored as "
            + family
            + "; cast it to chararray or to double");
  }

  /** The bytes of a bytearray, or the text of whatever else it holds. */
  public static Slice bytes(Object value) {
    return value instanceof Bytes raw ? raw : TextWriter.toText(value);
  }
}
