package dev.pannage.type;

import java.io.Serializable;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A member of a schema. */
public record Field(@Nullable String name, Type type) implements Serializable {
  public static Field unnamed(Type type) {
    return new Field(null, type);
  }

  public Field withName(@Nullable String newName) {
    return new Field(newName, type);
  }

  /** A schema's members as DESCRIBE prints them, without the brackets around them. */
  public static String describe(@Nullable List<Field> fields) {
    StringJoiner text = new StringJoiner(",");
    if (fields != null) {
      fields.forEach(field -> text.add(field.toString()));
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return name == null ? type.toString() : name + ": " + type;
  }
}
