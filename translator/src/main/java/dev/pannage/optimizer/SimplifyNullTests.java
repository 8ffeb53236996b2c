package dev.pannage.optimizer;

import dev.pannage.plan.Expr;

/** Answers IS NULL without the value, so that asking does not keep a bag alive. */
final class SimplifyNullTests implements Rule {
  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (!(expression instanceof Expr.IsNull test)) {
      return expression;
    }
    if (Nulls.isNull(test.value())) {
      return Expr.Constant.TRUE;
    }
    if (context.isNeverNull(test.value()) && !Exprs.canFail(test.value())) {
      return Expr.Constant.FALSE;
    }
    Expr value = context.resolve(test.value());
    Expr source = Nulls.guard(value);
    return source instanceof Expr.Ref && context.isNeverNull(((Expr.If) value).otherwise())
        ? new Expr.IsNull(source)
        : expression;
  }
}
