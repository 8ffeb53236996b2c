package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns neighbouring terms of an OR that compare one value with constants into one look-up. */
final class EqualsToIn implements Rule {
  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (!(expression instanceof Expr.Logic logic) || logic.isAnd()) {
      return expression;
    }
    ValueNumbers numbers = new ValueNumbers();
    List<Expr> terms = new ArrayList<>();
    List<Expr> rest = logic.terms();
    while (!rest.isEmpty()) {
      Expr.In first = asIn(rest.get(0));
      List<Object> choices = new ArrayList<>();
      int length = 0;
      for (; first != null && length < rest.size(); length++) {
        Expr.In next = asIn(rest.get(length));
        if (next == null || numbers.of(next.value()) != numbers.of(first.value())) {
          break;
        }
        choices.addAll(next.choices());
      }
      terms.add(first == null || length == 1 ? rest.get(0) : new Expr.In(first.value(), choices));
      rest = rest.subList(Math.max(length, 1), rest.size());
    }
    if (terms.size() == logic.terms().size()) {
      return expression;
    }
    return terms.size() == 1 ? terms.get(0) : new Expr.Logic(false, terms);
  }

  private static Expr.@Nullable In asIn(Expr term) {
    Expr.Call equal = Exprs.operator(term, "==");
    for (int side = 0; equal != null && side < 2; side++) {
      Expr value = equal.arguments().get(side);
      if (Types.equalsAsKey(value.type())
          && equal.arguments().get(1 - side) instanceof Expr.Constant constant
          && constant.value() != null) {
        return new Expr.In(value, List.of(constant.value()));
      }
    }
    return term instanceof Expr.In in ? in : null;
  }
}
