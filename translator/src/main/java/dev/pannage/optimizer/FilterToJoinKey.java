package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a key of an equality between the two sides of an inner join, which turns a filtered CROSS
 * into a JOIN. Both drop the rows where either value is null.
 */
final class FilterToJoinKey implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    Expr.Call equal =
        node instanceof Plan.Filter filter ? Exprs.operator(filter.condition(), "==") : null;
    if (equal == null || !Types.equalsAsKey(equal.arguments().get(0).type())) {
      return node;
    }
    Deque<Plan> between = new ArrayDeque<>();
    Plan source = node.inputs().get(0);
    while (source instanceof Plan.Filter filter && !context.isShared(source)) {
      between.addFirst(source);
      source = filter.input();
    }
    if (!(source instanceof Join join)
        || join.left().preserved()
        || join.right().preserved()
        || context.isShared(join)
        || !Exprs.isPure(equal)
        || between.stream().anyMatch(each -> Exprs.canFail(((Plan.Filter) each).condition()))) {
      return node;
    }
    for (int first = 0; first < 2; first++) {
      Join.Side left = withKey(join.left(), equal.arguments().get(first), node.origin());
      Join.Side right = withKey(join.right(), equal.arguments().get(1 - first), node.origin());
      if (left != null && right != null) {
        return Nodes.stack(Nodes.withSides(join, left, right), between);
      }
    }
    return node;
  }

  private static Join.@Nullable Side withKey(Join.Side side, Expr value, Origin origin) {
    Conjunct moved = new Conjunct(origin, value).inTermsOf(Conjunct.values(side.outputs()));
    if (moved == null) {
      return null;
    }
    List<Expr> keys = new ArrayList<>(side.keys());
    keys.add(moved.test());
    return new Join.Side(side.plan(), keys, side.outputs(), false);
  }
}
