package dev.pannage.columnar.avro;

import dev.pannage.container.Options;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.avro.Schema;

/** The Pig types of an Avro schema. The two AvroStorages differ in names, maps and recursion. */
final class PigTypes {
  static final String WRAPPER = "PIG_WRAPPER";

  private final boolean piggybank;
  private final Set<String> enclosing = new HashSet<>();

  PigTypes(Options options) {
    piggybank = options.has("piggybank");
  }

  /** A union of one type and perhaps null stands for that type. */
  static Schema withoutNull(Schema schema) {
    if (!schema.isUnion()) {
      return schema;
    }
    List<Schema> others =
        schema.getTypes().stream().filter(branch -> branch.getType() != Schema.Type.NULL).toList();
    return others.size() == 1 ? others.get(0) : schema;
  }

  List<Field> row(Schema schema) {
    Schema plain = withoutNull(schema);
    Type type = type(plain);
    return type.is(Kind.TUPLE)
        ? Objects.requireNonNullElse(type.fields(), List.of())
        : List.of(new Field(piggybank ? "FIELD" : nameOf(plain), type));
  }

  private static String nameOf(Schema schema) {
    return schema.isUnion() ? "value" : schema.getName();
  }

  private Type type(Schema nullable) {
    Schema schema = withoutNull(nullable);
    return switch (schema.getType()) {
      case BOOLEAN -> Type.BOOLEAN;
      case INT -> Type.INT;
      case LONG -> Type.LONG;
      case FLOAT -> Type.of(Kind.FLOAT);
      case DOUBLE -> Type.DOUBLE;
      case STRING, ENUM -> Type.CHARARRAY;
      case BYTES, FIXED, UNION -> Type.BYTEARRAY;
      case NULL -> piggybank ? Type.INT : Type.BYTEARRAY;
      case RECORD -> tuple(schema);
      case ARRAY -> new Type(Kind.BAG, List.of(bagRow(withoutNull(schema.getElementType()))));
      case MAP ->
          piggybank
              ? Type.of(Kind.MAP)
              : new Type(Kind.MAP, List.of(member(withoutNull(schema.getValueType()))));
    };
  }

  private Type tuple(Schema record) {
    if (!enclosing.add(record.getFullName())) {
      return piggybank ? Type.BYTEARRAY : Type.tuple(null);
    }
    List<Field> members =
        record.getFields().stream()
            .map(field -> new Field(field.name(), type(field.schema())))
            .toList();
    enclosing.remove(record.getFullName());
    return Type.tuple(members);
  }

  /** An element or a map's value. Only a container is named, and after its Avro type. */
  private Field member(Schema schema) {
    Type type = type(schema);
    return new Field(
        piggybank ? "ARRAY_ELEM" : type.kind().isComplex() ? schema.getName() : null, type);
  }

  private Field bagRow(Schema element) {
    Field member = member(element);
    if (element.getType() == Schema.Type.RECORD) {
      return member.type().is(Kind.TUPLE) ? member : new Field(member.name(), Type.tuple(null));
    }
    return new Field(piggybank ? WRAPPER : member.name(), Type.tuple(List.of(member)));
  }
}
