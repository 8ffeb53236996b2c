package dev.pannage.binder;

import dev.pannage.ast.Expression;
import dev.pannage.data.PigMap;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.plan.Expr;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import java.util.Map;

/** Constants, and the constructors of tuples, bags and maps. */
final class Literals {
  static final Expr NULL = new Expr.Constant(null, Type.BYTEARRAY);

  private Literals() {}

  static Expr scalar(Expression.Literal literal) {
    Object value = literal.value();
    if (value == null) {
      return NULL;
    }
    return value instanceof String text
        ? text(text)
        : new Expr.Constant(value, Type.of(literal.kind()));
  }

  static Expr text(String text) {
    return new Expr.Constant(Text.of(text), Type.CHARARRAY);
  }

  /** Unless it is a constant, a constructor is a call of TOTUPLE, TOBAG or TOMAP. */
  static Term container(Expression.Construct node, Scope scope) {
    List<Term> items = scope.terms(node.items());
    Kind kind = node.kind();
    if (kind == Kind.MAP && items.isEmpty()) {
      return Term.unnamed(new Expr.Constant(PigMap.of(Map.of()), Type.of(kind)));
    }
    if (kind == Kind.TUPLE && node.isConstant()) {
      return items.isEmpty()
          ? Term.unnamed(new Expr.Constant(Tuple.of(), Type.of(kind)))
          : Term.tuple(items);
    }
    Term call = scope.context.functions.builtin("TO" + kind.name(), node.span(), items, scope);
    boolean ofTuples = items.stream().allMatch(item -> item.kind() == Kind.TUPLE);
    if (!node.isConstant() || (kind == Kind.BAG && !ofTuples)) {
      return call;
    }
    if (kind == Kind.MAP || items.isEmpty()) {
      return Term.unnamed(retyped(call.value(), Type.of(kind)));
    }
    Type held = items.get(0).value().type();
    Type declared = items.get(0).type();
    for (Term item : items) {
      held = Types.covering(held, item.value().type());
      declared = merged(declared, item.type());
    }
    return new Term(
        retyped(call.value(), Type.bag(held.members())),
        Field.unnamed(Type.bag(declared.members())));
  }

  /** Pig gives a constant bag the widest of its tuples' types, but converts no value. */
  private static Type merged(Type left, Type right) {
    Kind kind = Types.meet(left.kind(), right.kind());
    if (kind == null) {
      return Type.BYTEARRAY;
    }
    if (left.kind() != right.kind()) {
      return left.is(kind) ? left : right;
    }
    return new Type(
        kind,
        Types.pairwise(
            left.fields(), right.fields(), (a, b) -> Field.unnamed(merged(a.type(), b.type()))));
  }

  private static Expr retyped(Expr value, Type type) {
    Expr.Call call = (Expr.Call) value;
    return new Expr.Call(call.span(), call.routine(), call.options(), call.arguments(), type);
  }
}
