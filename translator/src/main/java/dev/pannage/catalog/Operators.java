package dev.pannage.catalog;

import dev.pannage.builtin.Arithmetic;
import dev.pannage.builtin.Comparisons;
import dev.pannage.builtin.Intrinsics;
import dev.pannage.builtin.Matching;
import dev.pannage.builtin.Routine;
import dev.pannage.data.Text;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Expr;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.lang.reflect.Method;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Builds the calls behind operators and statements. The operands of a binary operator have already
 * been cast to one type. A routine's name is the operator's symbol.
 */
public final class Operators {
  /** The binary operators on numbers. */
  public enum Operation {
    ADD("+", "add", "add"),
    SUBTRACT("-", "subtract", "subtract"),
    MULTIPLY("*", "multiply", "multiply"),
    DIVIDE("/", "divide", "quotient"),
    MODULO("%", "modulo", "remainder");

    private final String symbol;
    private final String method;
    private final String methodUnlessZero;

    Operation(String symbol, String method, String methodUnlessZero) {
      this.symbol = symbol;
      this.method = method;
      this.methodUnlessZero = methodUnlessZero;
    }
  }

  /** The operators that compare two values. */
  public enum Comparison {
    EQUAL("==", "equal"),
    NOT_EQUAL("!=", "notEqual"),
    LESS("<", "less"),
    LESS_OR_EQUAL("<=", "lessOrEqual"),
    GREATER(">", "greater"),
    GREATER_OR_EQUAL(">=", "greaterOrEqual");

    private final String symbol;
    private final String method;

    Comparison(String symbol, String method) {
      this.symbol = symbol;
      this.method = method;
    }
  }

  private Operators() {}

  /** Throws a diagnostic for operands that are no numbers, or for {@code %} of fractions. */
  public static Expr arithmetic(Operation operation, Span span, Expr left, Expr right) {
    Kind kind = left.type().kind();
    boolean whole = kind == Kind.INT || kind == Kind.LONG || kind == Kind.BIGINTEGER;
    if (operation == Operation.MODULO ? !whole : !kind.isNumber()) {
      String wanted = operation == Operation.MODULO ? "whole numbers" : "numbers";
      throw error(span, "'" + operation.symbol + "' needs " + wanted + ", not " + kind);
    }
    String method =
        kind.isPrimitive() && isNonZeroConstant(right)
            ? operation.methodUnlessZero
            : operation.method;
    return call(
        span, routine(operation.symbol, Arithmetic.class, method, kind), left.type(), left, right);
  }

  /** Looks through a widening, which keeps a number that is not zero from becoming zero. */
  private static boolean isNonZeroConstant(Expr value) {
    if (value instanceof Expr.Cast cast) {
      Kind from = cast.value().type().kind();
      return from.isPrimitive()
          && from.compareTo(cast.type().kind()) <= 0
          && isNonZeroConstant(cast.value());
    }
    return value instanceof Expr.Constant constant
        && constant.value() instanceof Number number
        && number.doubleValue() != 0;
  }

  public static Expr negate(Span span, Expr value) {
    Kind kind = value.type().kind();
    if (!kind.isNumber()) {
      throw error(span, "'-' needs a number, not " + kind);
    }
    return call(span, routine("-", Arithmetic.class, "negate", kind), value.type(), value);
  }

  /** Takes operands of any type. */
  public static Expr compare(Comparison comparison, Span span, Expr left, Expr right) {
    Kind kind = left.type().kind();
    boolean hasOwnMethod = kind == Kind.CHARARRAY || (kind.isPrimitive() && kind.isNumber());
    Routine routine =
        routine(
            comparison.symbol,
            Comparisons.class,
            comparison.method,
            hasOwnMethod ? kind : Kind.BYTEARRAY);
    return call(span, routine, Type.BOOLEAN, left, right);
  }

  public static Expr not(Span span, Expr condition) {
    return call(
        span, routine("NOT", Comparisons.class, "not", Kind.BOOLEAN), Type.BOOLEAN, condition);
  }

  /** Takes two chararrays. Throws a diagnostic for a constant pattern that is malformed. */
  public static Expr matches(Span span, Expr text, Expr pattern) {
    if (!(pattern instanceof Expr.Constant constant && constant.value() instanceof Text source)) {
      Method computed = method(Matching.class, "matchesComputed", Kind.CHARARRAY);
      return call(span, new Routine("MATCHES", computed, true, true), Type.BOOLEAN, text, pattern);
    }
    pattern(span, source.toString());
    return call(
        span,
        routine("MATCHES", Matching.class, "matchesConstant", Kind.CHARARRAY),
        Type.BOOLEAN,
        text,
        pattern);
  }

  public static Pattern pattern(Span span, String source) {
    try {
      return Pattern.compile(source);
    } catch (PatternSyntaxException e) {
      throw Diagnostic.error(
              ErrorCode.BAD_ARGUMENTS,
              span,
              "'%s' is not a regular expression: %s",
              source,
              e.getDescription())
          .hint(
              "write .* for any text, and \\\\ before a sign that stands for itself, as in '\\\\('")
          .toException();
    }
  }

  /** {@code map#'key'}, of the type of the map's values. */
  public static Expr mapLookup(Span span, Expr map, String key) {
    Expr keyText = new Expr.Constant(Text.of(key), Type.CHARARRAY);
    return call(
        span,
        routine("#", Intrinsics.class, "lookUp", Kind.MAP),
        map.type().mapValue(),
        map,
        keyText);
  }

  /** The bag of {@code (key, value)} tuples that FLATTEN makes of a map; null for null. */
  public static Expr mapEntries(Span span, Expr map) {
    Type type =
        Type.bag(
            List.of(new Field("key", Type.CHARARRAY), new Field("value", map.type().mapValue())));
    return call(span, routine("ENTRIES", Intrinsics.class, "entries", Kind.MAP), type, map);
  }

  /** The rows that FLATTEN makes of a value whose type is known only at run time. */
  public static Expr flattened(Span span, Expr value) {
    Routine routine = routine("FLATTENED", Intrinsics.class, "flattened", Kind.BYTEARRAY);
    return call(span, routine, Type.bag(null), value);
  }

  /** What stands for the only key of a join that shuffles, if that is a double. */
  public static Expr joinKey(Span span, Expr key) {
    return call(span, routine("KEY", Intrinsics.class, "joinKey", Kind.DOUBLE), Type.DOUBLE, key);
  }

  /** A tuple of the members from the index on, whose types are unknown; null for null. */
  public static Expr membersFrom(Span span, Expr tuple, int index) {
    Routine routine = routine("MEMBERS_FROM", Intrinsics.class, "membersFrom", Kind.TUPLE);
    return call(span, routine, Type.tuple(null), tuple, new Expr.Constant(index, Type.INT));
  }

  /** The bag of CUBE's combinations of the dimensions, with the members of a given tuple. */
  public static Expr cube(Span span, Expr dimensions) {
    return combinations(span, "CUBE", "cube", dimensions);
  }

  /** Likewise for ROLLUP. */
  public static Expr rollup(Span span, Expr dimensions) {
    return combinations(span, "ROLLUP", "rollUp", dimensions);
  }

  private static Expr combinations(Span span, String name, String method, Expr dimensions) {
    return call(
        span,
        routine(name, Intrinsics.class, method, Kind.TUPLE),
        Type.bag(dimensions.type().members()),
        dimensions);
  }

  /**
   * True, unless the condition is false or null: then the job fails, and shows the named values.
   */
  public static Expr assertion(
      Span span, Expr condition, @Nullable String message, List<String> names, Expr values) {
    Routine routine =
        new Routine("ASSERT", method(Intrinsics.class, "violation", Kind.TUPLE), true, true);
    Expr text = new Expr.Constant(Text.ofNullable(message), Type.CHARARRAY);
    return new Expr.Logic(
        false,
        List.of(
            condition, new Expr.Call(span, routine, names, List.of(values, text), Type.BOOLEAN)));
  }

  /** AVG from a sum, which is null where the count is zero. */
  static Expr mean(Span span, Expr sum, Expr count) {
    if (sum.type().kind().isPrimitive()) {
      Routine divide = routine("/", Arithmetic.class, "quotient", Kind.DOUBLE);
      return call(
          span, divide, Type.DOUBLE, cast(span, sum, Type.DOUBLE), cast(span, count, Type.DOUBLE));
    }
    Type type = Type.of(Kind.BIGDECIMAL);
    return call(
        span,
        routine("MEAN", Arithmetic.class, "mean", Kind.BIGDECIMAL),
        type,
        cast(span, sum, type),
        count);
  }

  /** The value, cast unless it is of the type's kind. */
  static Expr cast(Span span, Expr value, Type type) {
    return value.type().kind() == type.kind() ? value : new Expr.Cast(span, value, type);
  }

  private static RuntimeException error(Span span, String message) {
    return Diagnostic.error(ErrorCode.TYPE_MISMATCH, span, "%s", message).toException();
  }

  private static Expr call(Span span, Routine routine, Type type, Expr... arguments) {
    return new Expr.Call(span, routine, List.of(), List.of(arguments), type);
  }

  private static Routine routine(String name, Class<?> owner, String method, Kind first) {
    return new Routine(name, method(owner, method, first), false, true);
  }

  static Method method(Class<?> owner, String name, Kind first) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name)
          && Declarations.kindOf(method.getParameterTypes()[0]) == first) {
        return method;
      }
    }
    throw new IllegalArgumentException(owner.getSimpleName() + " has no " + name + " of " + first);
  }
}
