package dev.pannage.optimizer;

import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Expr;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import org.jspecify.annotations.Nullable;

/** When one value may stand for another. */
final class Types {
  private Types() {}

  static boolean isUntyped(Type type) {
    return type.is(Kind.BYTEARRAY) || type.is(Kind.NULL);
  }

  static boolean areAlike(Type one, Type other) {
    return one.kind() == other.kind() || (isUntyped(one) && isUntyped(other));
  }

  /** The same value with the type's kind; null if that would take a conversion. */
  static @Nullable Expr retype(Expr value, Type type, Span span) {
    if (areAlike(value.type(), type)) {
      return value;
    }
    if (Nulls.isNull(value)) {
      return new Expr.Constant(null, type);
    }
    return isUntyped(type) ? new Expr.Cast(span, value, Type.BYTEARRAY) : null;
  }

  /** Whether {@code ==} holds for just the values that are one key, which NaN and -0.0 break. */
  static boolean equalsAsKey(Type type) {
    return type.is(Kind.INT) || type.is(Kind.LONG) || type.is(Kind.CHARARRAY);
  }
}
