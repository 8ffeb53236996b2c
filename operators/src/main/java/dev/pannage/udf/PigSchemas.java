package dev.pannage.udf;

import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Converts between fields and the two kinds of schema in Pig's API. Null is an unknown schema. */
final class PigSchemas {
  private PigSchemas() {}

  static @Nullable Schema toSchema(@Nullable List<Field> fields) {
    if (fields == null) {
      return null;
    }
    Schema schema = new Schema();
    for (Field field : fields) {
      Schema.FieldSchema converted =
          new Schema.FieldSchema(field.name(), code(field.type().kind()));
      converted.schema = toSchema(field.type().fields());
      schema.add(converted);
    }
    return schema;
  }

  static @Nullable ResourceSchema toResourceSchema(@Nullable List<Field> fields) {
    return fields == null ? null : new ResourceSchema(toSchema(fields));
  }

  static @Nullable List<Field> fromSchema(@Nullable Schema schema) {
    return schema == null || schema.size() == 0
        ? null
        : schema.getFields().stream().map(PigSchemas::field).toList();
  }

  static @Nullable List<Field> fromResourceSchema(@Nullable ResourceSchema schema)
      throws FrontendException {
    return schema == null || schema.getFields() == null
        ? null
        : fromSchema(Schema.getPigSchema(schema));
  }

  /** A bag may list its members without the tuple around them. */
  private static Field field(Schema.FieldSchema field) {
    Kind kind = kind(field.type);
    List<Field> inner = kind.isComplex() ? fromSchema(field.schema) : null;
    boolean lacksTuple =
        kind == Kind.BAG
            && inner != null
            && (inner.size() > 1 || !inner.get(0).type().is(Kind.TUPLE));
    return new Field(field.alias, lacksTuple ? Type.bag(inner) : new Type(kind, inner));
  }

  /** The kind with one of {@link DataType}'s codes; bytearray for a code that names none. */
  static Kind kind(byte code) {
    for (Kind kind : Kind.values()) {
      if (code(kind) == code) {
        return kind;
      }
    }
    return code == DataType.INTERNALMAP ? Kind.MAP : Kind.BYTEARRAY;
  }

  static byte code(Kind kind) {
    return switch (kind) {
      case NULL -> DataType.NULL;
      case BOOLEAN -> DataType.BOOLEAN;
      case INT -> DataType.INTEGER;
      case LONG -> DataType.LONG;
      case FLOAT -> DataType.FLOAT;
      case DOUBLE -> DataType.DOUBLE;
      case DATETIME -> DataType.DATETIME;
      case BYTEARRAY -> DataType.BYTEARRAY;
      case CHARARRAY -> DataType.CHARARRAY;
      case BIGINTEGER -> DataType.BIGINTEGER;
      case BIGDECIMAL -> DataType.BIGDECIMAL;
      case MAP -> DataType.MAP;
      case TUPLE -> DataType.TUPLE;
      case BAG -> DataType.BAG;
    };
  }
}
