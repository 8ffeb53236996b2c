package dev.pannage.columnar.parquet;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.ContainerFormat;
import dev.pannage.container.Storable;
import dev.pannage.type.Field;
import java.util.List;
import java.util.Objects;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** The Parquet schema for a relation whose fields all have names. Every value is optional. */
final class ParquetTypes {
  private ParquetTypes() {}

  static MessageType message(List<Field> schema) {
    return new MessageType("pig_schema", types(schema));
  }

  private static Type[] types(List<Field> fields) {
    return fields.stream()
        .map(field -> type(requireNonNull(field.name()), field))
        .toArray(Type[]::new);
  }

  private static Type type(String name, Field field) {
    return switch (field.type().kind()) {
      case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN).named(name);
      case INT -> Types.optional(PrimitiveTypeName.INT32).named(name);
      case LONG -> Types.optional(PrimitiveTypeName.INT64).named(name);
      case FLOAT -> Types.optional(PrimitiveTypeName.FLOAT).named(name);
      case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE).named(name);
      case NULL, BYTEARRAY -> Types.optional(PrimitiveTypeName.BINARY).named(name);
      case CHARARRAY ->
          Types.optional(PrimitiveTypeName.BINARY)
              .as(LogicalTypeAnnotation.stringType())
              .named(name);
      case DATETIME ->
          Types.optional(PrimitiveTypeName.INT64)
              .as(LogicalTypeAnnotation.timestampType(true, LogicalTypeAnnotation.TimeUnit.MILLIS))
              .named(name);
      case TUPLE ->
          Types.optionalGroup().addFields(types(Storable.members(name, field.type()))).named(name);
      case BAG -> {
        GroupType row =
            Types.repeatedGroup()
                .addFields(types(Storable.members(name, field.type())))
                .named(innerName(field, PigTypes.UNNAMED_ROW));
        yield Types.optionalGroup().as(LogicalTypeAnnotation.listType()).addField(row).named(name);
      }
      case MAP -> {
        GroupType entry =
            Types.repeatedGroup()
                .addField(
                    Types.required(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.stringType())
                        .named("key"))
                .addField(type("value", Field.unnamed(field.type().mapValue())))
                .named(innerName(field, PigTypes.UNNAMED_ENTRY));
        yield Types.optionalGroup().as(LogicalTypeAnnotation.mapType()).addField(entry).named(name);
      }
      case BIGINTEGER, BIGDECIMAL ->
          throw Storable.unsupported(name, field.type(), ContainerFormat.Family.PARQUET);
    };
  }

  private static String innerName(Field container, String otherwise) {
    List<Field> inner = container.type().fields();
    return inner == null ? otherwise : Objects.requireNonNullElse(inner.get(0).name(), otherwise);
  }
}
