package dev.pannage.columnar.orc;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.Storable;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.orc.TypeDescription;

/**
 * Maps types between Pig and ORC.
 *
 * @param keepsTuples whether a bag of tuples with one member is stored as a list of structs, and
 *     not as a list of those members
 */
record OrcTypes(boolean keepsTuples) {
  static final int PRECISION = 38;
  static final int SCALE = 18;

  /** The columns of a file. Its root need not be a struct. */
  static List<Field> row(TypeDescription root) {
    return root.getCategory() == TypeDescription.Category.STRUCT
        ? members(root)
        : List.of(new Field("value", pigType(root)));
  }

  private static List<Field> members(TypeDescription struct) {
    return IntStream.range(0, struct.getFieldNames().size())
        .mapToObj(
            i -> new Field(struct.getFieldNames().get(i), pigType(struct.getChildren().get(i))))
        .toList();
  }

  static Type pigType(TypeDescription type) {
    return switch (type.getCategory()) {
      case BOOLEAN -> Type.BOOLEAN;
      case BYTE, SHORT, INT -> Type.INT;
      case LONG -> Type.LONG;
      case FLOAT -> Type.of(Kind.FLOAT);
      case DOUBLE -> Type.DOUBLE;
      case STRING, CHAR, VARCHAR -> Type.CHARARRAY;
      case DATE, TIMESTAMP, TIMESTAMP_INSTANT -> Type.of(Kind.DATETIME);
      case DECIMAL -> Type.of(Kind.BIGDECIMAL);
      case STRUCT -> Type.tuple(members(type));
      case MAP -> Type.map(pigType(type.getChildren().get(1)));
      case LIST -> {
        Type element = pigType(type.getChildren().get(0));
        yield Type.bag(element.is(Kind.TUPLE) ? element.fields() : List.of(Field.unnamed(element)));
      }
      default -> Type.BYTEARRAY;
    };
  }

  /**
   * The position in a file's struct of a wanted member; -1 if it has none. Pig goes by position
   * alone, which is right for a renamed column, so that serves where neither name is on both sides.
   */
  static int source(TypeDescription struct, List<Field> wanted, int member) {
    List<String> names = struct.getFieldNames();
    int named = names.indexOf(wanted.get(member).name());
    boolean renamed =
        named < 0
            && member < names.size()
            && wanted.stream().noneMatch(field -> names.get(member).equals(field.name()));
    return renamed ? member : named;
  }

  /** The fields must all have names. */
  TypeDescription struct(List<Field> fields) {
    TypeDescription struct = TypeDescription.createStruct();
    for (Field field : fields) {
      String name = requireNonNull(field.name());
      struct.addField(name, orcType(name, field.type()));
    }
    return struct;
  }

  private TypeDescription orcType(String name, Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> TypeDescription.createBoolean();
      case INT -> TypeDescription.createInt();
      case LONG -> TypeDescription.createLong();
      case FLOAT -> TypeDescription.createFloat();
      case DOUBLE -> TypeDescription.createDouble();
      case CHARARRAY -> TypeDescription.createString();
      case NULL, BYTEARRAY -> TypeDescription.createBinary();
      case DATETIME -> TypeDescription.createTimestamp();
      case BIGINTEGER, BIGDECIMAL ->
          TypeDescription.createDecimal().withPrecision(PRECISION).withScale(SCALE);
      case TUPLE -> struct(Storable.members(name, type));
      case MAP ->
          TypeDescription.createMap(TypeDescription.createString(), orcType(name, type.mapValue()));
      case BAG -> {
        List<Field> members = Storable.members(name, type);
        yield TypeDescription.createList(
            members.size() == 1 && !keepsTuples
                ? orcType(name, members.get(0).type())
                : struct(members));
      }
    };
  }
}
