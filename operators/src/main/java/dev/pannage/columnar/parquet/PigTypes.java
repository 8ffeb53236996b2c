package dev.pannage.columnar.parquet;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/**
 * The Pig types of a Parquet schema.
 *
 * @param pigWrote whether the names that Pig's storer makes up stand for no name
 */
record PigTypes(boolean pigWrote) {
  static final String UNNAMED_ROW = "bag";
  static final String UNNAMED_ENTRY = "map";

  List<Field> members(GroupType group) {
    List<Field> members = new ArrayList<>();
    for (org.apache.parquet.schema.Type field : group.getFields()) {
      members.add(
          new Field(
              field.getName(), field.isRepetition(Repetition.REPEATED) ? bag(field) : type(field)));
    }
    return members;
  }

  private Type type(org.apache.parquet.schema.Type field) {
    if (field.isPrimitive()) {
      return Type.of(kind(field.asPrimitiveType()));
    }
    GroupType group = field.asGroupType();
    if (isMap(group)) {
      GroupType entry = group.getType(0).asGroupType();
      boolean named = pigWrote && !List.of(UNNAMED_ENTRY, "key_value").contains(entry.getName());
      return new Type(
          Kind.MAP, List.of(members(entry).get(1).withName(named ? entry.getName() : null)));
    }
    return isList(group) ? bag(group.getType(0)) : Type.tuple(members(group));
  }

  private Type bag(org.apache.parquet.schema.Type repeated) {
    String name = repeated.getName();
    Field row =
        isTuple(repeated)
            ? new Field(pigWrote && name.equals(UNNAMED_ROW) ? null : name, type(repeated))
            : new Field("value", Type.tuple(List.of(new Field(name, type(repeated)))));
    return new Type(Kind.BAG, List.of(row));
  }

  static boolean isTuple(org.apache.parquet.schema.Type field) {
    return !field.isPrimitive() && !isList(field.asGroupType()) && !isMap(field.asGroupType());
  }

  static boolean isList(GroupType group) {
    return group.getLogicalTypeAnnotation()
            instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation
        && holdsOneRepeated(group);
  }

  static boolean isMap(GroupType group) {
    LogicalTypeAnnotation note = group.getLogicalTypeAnnotation();
    return (note instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
            || note instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation)
        && holdsOneRepeated(group)
        && !group.getType(0).isPrimitive()
        && group.getType(0).asGroupType().getFieldCount() == 2;
  }

  private static boolean holdsOneRepeated(GroupType group) {
    return group.getFieldCount() == 1 && group.getType(0).isRepetition(Repetition.REPEATED);
  }

  static Kind kind(PrimitiveType column) {
    LogicalTypeAnnotation note = column.getLogicalTypeAnnotation();
    if (note instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation) {
      return Kind.BIGDECIMAL;
    }
    if (note instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation whole
        && !whole.isSigned()
        && whole.getBitWidth() >= Integer.SIZE) {
      return whole.getBitWidth() == Integer.SIZE ? Kind.LONG : Kind.BIGINTEGER;
    }
    return switch (column.getPrimitiveTypeName()) {
      case BOOLEAN -> Kind.BOOLEAN;
      case INT32 -> Kind.INT;
      case INT64 -> Kind.LONG;
      case FLOAT -> Kind.FLOAT;
      case DOUBLE -> Kind.DOUBLE;
      case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 ->
          note instanceof LogicalTypeAnnotation.StringLogicalTypeAnnotation
              ? Kind.CHARARRAY
              : Kind.BYTEARRAY;
    };
  }

  /** The fields of earlier files, followed by those that only the next file has. */
  static List<Field> merge(List<Field> earlier, List<Field> next) {
    Map<String, Field> merged = new LinkedHashMap<>();
    for (List<Field> fields : List.of(earlier, next)) {
      fields.forEach(
          field ->
              merged.merge(
                  requireNonNull(field.name()),
                  field,
                  (known, other) -> merge(known, other, field.name())));
    }
    return List.copyOf(merged.values());
  }

  private static Field merge(Field known, Field other, @Nullable String name) {
    Kind kind = known.type().kind();
    if (!other.type().is(kind)) {
      throw new DataException(
          "its field '"
              + name
              + "' is "
              + other.type().kind()
              + ", but "
              + kind
              + " in an earlier file; give ParquetLoader the schema to read");
    }
    List<Field> mine = known.type().fields();
    List<Field> theirs = other.type().fields();
    if (mine == null || theirs == null) {
      return known;
    }
    return new Field(
        known.name(),
        new Type(
            kind,
            kind == Kind.TUPLE
                ? merge(mine, theirs)
                : List.of(merge(mine.get(0), theirs.get(0), name))));
  }
}
