package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Decides conditions that constants decide, and flattens nested ANDs and ORs. */
final class SimplifyLogic implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    return node instanceof Plan.Filter filter && is(filter.condition(), true)
        ? filter.input()
        : node;
  }

  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (expression instanceof Expr.If choice && choice.condition() instanceof Expr.Constant test) {
      if (test.value() == null) {
        return new Expr.Constant(null, choice.type());
      }
      Expr taken = is(test, true) ? choice.then() : choice.otherwise();
      return Objects.requireNonNullElse(
          Types.retype(taken, choice.type(), context.span()), expression);
    }
    Expr.Call not = Exprs.operator(expression, "NOT");
    Expr.Call inner = not == null ? null : Exprs.operator(not.arguments().get(0), "NOT");
    if (inner != null) {
      return inner.arguments().get(0);
    }
    return expression instanceof Expr.Logic logic ? simplify(logic) : expression;
  }

  private static Expr simplify(Expr.Logic logic) {
    boolean neutral = logic.isAnd();
    List<Expr> terms = new ArrayList<>();
    boolean changed = false;
    for (Expr term : logic.terms()) {
      if (term instanceof Expr.Logic inner && inner.isAnd() == logic.isAnd()) {
        terms.addAll(inner.terms());
        changed = true;
      } else if (is(term, neutral)) {
        changed = true;
      } else if (is(term, !neutral) && terms.stream().noneMatch(Exprs::canFail)) {
        return term;
      } else {
        terms.add(term);
      }
    }
    if (terms.size() <= 1) {
      return terms.isEmpty() ? new Expr.Constant(neutral, Type.BOOLEAN) : terms.get(0);
    }
    return changed ? new Expr.Logic(logic.isAnd(), terms) : logic;
  }

  private static boolean is(Expr condition, boolean wanted) {
    return condition instanceof Expr.Constant constant
        && constant.value() instanceof Boolean value
        && value == wanted;
  }
}
