package dev.pannage.columnar.avro;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.ContainerFormat;
import dev.pannage.container.Options;
import dev.pannage.container.Storable;
import dev.pannage.data.DataException;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;

/** The Avro schema for a relation, under the names that either AvroStorage makes up. */
final class AvroTypes {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

  private final Options options;
  private final boolean piggybank;
  private final Set<String> recordNames = new HashSet<>();

  AvroTypes(Options options) {
    this.options = options;
    this.piggybank = options.has("piggybank");
  }

  Schema row(List<Field> fields) {
    boolean nullable = options.isOn("nullable", true);
    if (piggybank
        && fields.size() == 1
        && (!options.has("field0") || fields.get(0).type().is(Kind.TUPLE))) {
      return type("FIELD", fields.get(0), nullable);
    }
    return record(
        Objects.requireNonNullElse(options.get("name"), "pig_output"), fields, nullable, true);
  }

  private Schema record(String wanted, List<Field> members, boolean nullable, boolean outermost) {
    String name = piggybank ? "TUPLE_" + recordNames.size() : avroName(wanted);
    for (int n = 1; !recordNames.add(name); n++) {
      name = avroName(wanted) + "_" + n;
    }
    Map<String, Schema.Field> fields = new LinkedHashMap<>();
    for (Field member : members) {
      String own =
          avroName(
              Objects.requireNonNullElse(
                  member.name(), (piggybank ? "FIELD" : name) + "_" + fields.size()));
      String given = outermost ? options.get("field" + fields.size()) : null;
      Schema type = given == null ? type(own, member, nullable) : givenType(given, own, member);
      if (fields.put(own, new Schema.Field(own, type)) != null) {
        throw new DataException(
            "two fields would be named '" + own + "' in Avro; rename one with AS");
      }
    }
    try {
      return Schema.createRecord(
          name,
          null,
          outermost ? options.get("namespace") : null,
          false,
          List.copyOf(fields.values()));
    } catch (AvroRuntimeException e) {
      throw new DataException("Avro refuses the record's name: " + e.getMessage());
    }
  }

  private static String avroName(String name) {
    String plain = name.replace("::", "__");
    if (!NAME.matcher(plain).matches()) {
      throw new DataException("Avro does not allow the name '" + name + "'");
    }
    return plain;
  }

  private Schema type(String name, Field field, boolean nullable) {
    Type type = field.type();
    Schema plain =
        switch (type.kind()) {
          case BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
          case INT -> Schema.create(Schema.Type.INT);
          case LONG, DATETIME -> Schema.create(Schema.Type.LONG);
          case FLOAT -> Schema.create(Schema.Type.FLOAT);
          case DOUBLE -> Schema.create(Schema.Type.DOUBLE);
          case CHARARRAY -> Schema.create(Schema.Type.STRING);
          case NULL, BYTEARRAY -> Schema.create(Schema.Type.BYTES);
          case TUPLE -> record(name, Storable.members(name, type), nullable, false);
          case BAG -> Schema.createArray(element(name, type, nullable));
          case MAP -> Schema.createMap(type(name, Field.unnamed(type.mapValue()), nullable));
          case BIGINTEGER, BIGDECIMAL ->
              throw Storable.unsupported(name, type, ContainerFormat.Family.AVRO);
        };
    return nullable ? Schema.createUnion(Schema.create(Schema.Type.NULL), plain) : plain;
  }

  private Schema element(String name, Type bag, boolean nullable) {
    List<Field> members = Storable.members(name, bag);
    if (!piggybank) {
      return record(name, members, nullable, false);
    }
    Field row = requireNonNull(bag.fields()).get(0);
    boolean wraps =
        PigTypes.WRAPPER.equals(row.name())
            && members.size() == 1
            && !members.get(0).type().is(Kind.TUPLE);
    return type(name, wraps ? members.get(0) : row, nullable);
  }

  /** What Piggybank's option for one field says. */
  private Schema givenType(String given, String name, Field field) {
    if (given.equalsIgnoreCase("notnull")) {
      return type(name, field, false);
    }
    if (!given.startsWith("def:")) {
      return GivenSchemas.parse(NAME.matcher(given).matches() ? '"' + given + '"' : given);
    }
    Map<String, Schema> definitions = new HashMap<>();
    define("", GivenSchemas.definitions(options), definitions);
    Schema found = definitions.get(given.substring("def:".length()));
    if (found == null) {
      throw new DataException("the schema has no type or field for '" + given + "'");
    }
    return found;
  }

  /** Files the named types under their names, and the fields under their dotted paths. */
  private static void define(String path, Schema schema, Map<String, Schema> definitions) {
    switch (schema.getType()) {
      case UNION -> schema.getTypes().forEach(branch -> define(path, branch, definitions));
      case ARRAY -> define(path + "[]", schema.getElementType(), definitions);
      case MAP -> define(path + "[]", schema.getValueType(), definitions);
      case ENUM, FIXED -> definitions.put(schema.getName(), schema);
      case RECORD -> {
        if (!schema.equals(definitions.put(schema.getName(), schema))) {
          for (Schema.Field field : schema.getFields()) {
            definitions.putIfAbsent(path + field.name(), field.schema());
            define(path + field.name() + ".", field.schema(), definitions);
          }
        }
      }
      default -> {}
    }
  }
}
