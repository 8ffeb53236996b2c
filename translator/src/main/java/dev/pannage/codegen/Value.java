package dev.pannage.codegen;

import dev.pannage.data.Values;
import dev.pannage.type.Kind;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * A value in generated code, as expressions without effects.
 *
 * @param code the value in its {@link Values#javaClass}; valid only if it is not null
 * @param range the variables that hold the bytes of a text or a loader's field, whose object is
 *     made only where it is used, so that the JIT can do without it
 * @param members how to get members without building the tuple
 */
record Value(
    Kind kind, String code, String isNull, @Nullable Range range, @Nullable Members members) {
  static final String NEVER = "false";

  /**
   * The bytes from start to end.
   *
   * @param isAscii true if they are known to be ASCII
   */
  record Range(String bytes, String start, String end, String isAscii) {
    @Override
    public String toString() {
      return bytes + ", " + start + ", " + end;
    }
  }

  /** The members of a tuple that is not built. */
  interface Members {
    Value get(int index, Kind kind, Code code);

    /** The tuple itself. */
    Value whole(Code code);
  }

  Value(Kind kind, String code, String isNull) {
    this(kind, code, isNull, null, null);
  }

  static Value unbuiltTuple(String isNull, Members members) {
    return new Value(Kind.TUPLE, "", isNull, null, members);
  }

  Value built(Code at) {
    return members == null ? this : members.whole(at);
  }

  String isPresent() {
    return isNull.equals(NEVER) ? "true" : "!" + isNull;
  }

  String isTrue() {
    return isNull.equals(NEVER) ? code : isPresent() + " && " + code;
  }

  /** The value as an object. */
  String boxed() {
    return kind.isPrimitive() ? box(kind).getSimpleName() + ".valueOf(" + code + ")" : code;
  }

  /** The value as an object or null. */
  String nullable() {
    return isNull.equals(NEVER) ? boxed() : Code.fill("($ ? null : $)", isNull, boxed());
  }

  static Class<?> box(Kind kind) {
    return MethodType.methodType(Values.javaClass(kind)).wrap().returnType();
  }
}
