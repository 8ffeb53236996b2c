package dev.pannage.codegen;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Bytes;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Text;
import dev.pannage.data.Values;
import dev.pannage.type.Kind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Moves values between variables, objects and binary rows. */
final class Variables {
  private final ClassWriter out;

  Variables(ClassWriter out) {
    this.out = out;
  }

  /** A pair of variables, which start as null at this point of the code. */
  Value declare(Kind kind, Code code) {
    return new Value(
        kind, out.variable(Values.javaClass(kind)), out.variable(boolean.class, code, "true"));
  }

  /** Variables for a text, which start as null. */
  Value declareText(Code code) {
    return sliced(
        Kind.CHARARRAY,
        out.variable(boolean.class, code, "true"),
        new Value.Range(
            out.variable(byte[].class), out.variable(int.class), out.variable(int.class), "false"));
  }

  Value sliced(Kind kind, String isNull, Value.Range range) {
    return new Value(
        kind,
        out.create(kind == Kind.CHARARRAY ? Text.class : Bytes.class, range),
        isNull,
        range,
        null);
  }

  /** Sets declared variables to a value that is not null. */
  void set(Value target, String present, Code code) {
    Value.Range range = target.range();
    if (range == null) {
      code.add("$ = $; $ = false;", target.code(), present, target.isNull());
    } else {
      String text = out.variable(Text.class, code, "$", present);
      setRange(target, text + ".bytes", text + ".start", text + ".end", code);
    }
  }

  void setRange(Value target, String bytes, String start, String end, Code code) {
    Value.Range range = requireNonNull(target.range());
    code.add(
        "$ = $; $ = $; $ = $; $ = false;",
        range.bytes(),
        bytes,
        range.start(),
        start,
        range.end(),
        end,
        target.isNull());
  }

  /** Sets variables that are still null to a value. */
  void assign(Value target, Value value, Code code) {
    Value source = as(target.kind(), value.built(code), code);
    set(target, source.code(), code.when(source.isPresent()));
  }

  /** Sets variables that are still null to an object of their kind, or leaves them for null. */
  void assignObject(Value target, String object, Code code) {
    String held = out.variable(Object.class, code, "$", object);
    Kind kind = target.kind();
    String typed = Code.fill("(($) $)", out.name(Value.box(kind)), held);
    set(
        target,
        kind.isPrimitive() ? typed + "." + Values.javaClass(kind).getName() + "Value()" : typed,
        code.when(held + " != null"));
  }

  Value fromObject(Kind kind, String object, Code code) {
    Value value = declare(kind, code);
    assignObject(value, object, code);
    return value;
  }

  /** Trusts an object to be of the kind, and fails with a clear message if it is not. */
  Value fromUnknown(Kind kind, String object, Code code) {
    return fromObject(
        kind,
        isOpen(kind)
            ? object
            : Code.fill(
                "$.expect($, $.$)",
                out.name(Values.class),
                object,
                out.name(Kind.class),
                kind.name()),
        code);
  }

  /** The same value under another static type. */
  Value as(Kind kind, Value value, Code code) {
    if (kind == value.kind() || (isOpen(kind) && isOpen(value.kind()))) {
      return value;
    }
    Value built = value.built(code);
    return isOpen(kind)
        ? new Value(kind, built.boxed(), built.isNull())
        : fromUnknown(kind, built.nullable(), code);
  }

  static boolean isOpen(Kind kind) {
    return kind == Kind.BYTEARRAY || kind == Kind.NULL;
  }

  Value nullOf(Kind kind) {
    String nothing =
        kind == Kind.BOOLEAN
            ? "false"
            : Code.fill(
                "(($) $)", out.name(Values.javaClass(kind)), kind.isPrimitive() ? "0" : "null");
    return new Value(kind, nothing, "true");
  }

  Value constant(Kind kind, @Nullable Object value) {
    if (value == null) {
      return nullOf(kind);
    }
    Class<?> type = Values.javaClass(kind);
    String code =
        switch (kind) {
          case BOOLEAN, INT -> "(" + value + ")";
          case LONG -> "(" + value + "L)";
          case FLOAT ->
              out.name(Float.class)
                  + ".intBitsToFloat("
                  + Float.floatToIntBits((Float) value)
                  + ")";
          case DOUBLE ->
              out.name(Double.class)
                  + ".longBitsToDouble("
                  + Double.doubleToLongBits((Double) value)
                  + "L)";
          default ->
              out.field(
                  type, "($) task.constant($)", out.name(type), out.addResource(encode(value)));
        };
    return new Value(kind, code, Value.NEVER);
  }

  private static byte[] encode(Object value) {
    RowWriter row = new RowWriter();
    row.writeValue(value);
    // Slack lets text be read a word at a time.
    return Arrays.copyOf(row.bytes, row.size + Long.BYTES);
  }

  /** Reads the next value of a row. */
  Value read(Kind kind, String reader, Code code) {
    Value value = kind == Kind.CHARARRAY ? declareText(code) : declare(kind, code);
    String read;
    if (kind.isPrimitive()) {
      read = reader + ".read" + suffix(kind) + "()";
    } else if (kind == Kind.CHARARRAY) {
      read = reader + ".readKey()";
    } else if (isOpen(kind)) {
      read = reader + ".readValue()";
    } else {
      read =
          Code.fill(
              "($) $.readValue($.$)",
              out.name(Values.javaClass(kind)),
              reader,
              out.name(Kind.class),
              kind.name());
    }
    set(value, read, code.when("!" + reader + ".skipNull()"));
    return value;
  }

  /** Appends a value to a {@link RowWriter} or a {@link TextWriter}. */
  void write(Value value, String writer, Code code) {
    append(value, writer, "write", "Null", code);
  }

  /** Appends a value with one of the writer's methods whose names start with the verb. */
  void append(Value unbuilt, String writer, String verb, String nullSuffix, Code code) {
    Value value = unbuilt.built(code);
    Code present = code.when(value.isPresent());
    present.add("$.$$($);", writer, verb, suffix(value.kind()), value.code());
    if (!value.isNull().equals(Value.NEVER)) {
      present.orElse().add("$.$$();", writer, verb, nullSuffix);
    }
  }

  private static String suffix(Kind kind) {
    return switch (kind) {
      case BOOLEAN -> "Boolean";
      case INT -> "Int";
      case LONG -> "Long";
      case FLOAT -> "Float";
      case DOUBLE -> "Double";
      case CHARARRAY -> "Text";
      default -> "Value";
    };
  }
}
