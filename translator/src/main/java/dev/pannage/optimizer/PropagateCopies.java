package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import java.util.Objects;

/** Reads a column or a constant itself, in place of a column that only copies it. */
final class PropagateCopies implements Rule {
  @Override
  public Expr expression(Expr expression, RuleContext context) {
    Expr value = context.resolve(expression);
    if (value == expression || !Exprs.isTrivial(value)) {
      return expression;
    }
    return Objects.requireNonNullElse(
        Types.retype(value, expression.type(), context.span()), expression);
  }
}
