package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;

/** Drops casts that change nothing. One to a tuple or a bag with a schema also checks lengths. */
final class SimplifyCasts implements Rule {
  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (!(expression instanceof Expr.Cast cast)) {
      return expression;
    }
    Type type = cast.type();
    if (Types.areAlike(cast.value().type(), type)
        && (!type.kind().isComplex() || type.members() == null)) {
      return cast.value();
    }
    if (cast.value() instanceof Expr.Cast hidden && Types.isUntyped(hidden.type())) {
      Kind actual = hidden.value().type().kind();
      if (type.is(actual) || (actual.isNumber() && type.kind().isNumber())) {
        return new Expr.Cast(cast.span(), hidden.value(), type);
      }
    }
    return expression;
  }
}
