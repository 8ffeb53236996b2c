package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Drops a sort whose rows go only to a Distinct, or to reductions. The steps between must be
 * row-wise and pure, since a call that counts its rows would see the order.
 */
final class DropUnobservedOrder implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    if (!(node instanceof Plan.Distinct || node instanceof Cogroup)) {
      return node;
    }
    List<Plan> inputs = new ArrayList<>(node.inputs());
    boolean changed = false;
    for (int i = 0; i < inputs.size(); i++) {
      Plan unsorted = unsorted(inputs.get(i), context);
      if (unsorted != null
          && (!(node instanceof Cogroup cogroup) || ignoresOrder(cogroup.groups().get(i)))
          && isPure(node)) {
        inputs.set(i, unsorted);
        changed = true;
      }
    }
    return changed ? Nodes.withInputs(node, inputs) : node;
  }

  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (expression instanceof Expr.Fold fold) {
      Plan unsorted = unsorted(fold.rows(), context);
      if (unsorted != null && Exprs.isPure(fold.value())) {
        return new Expr.Fold(fold.reduction(), unsorted, fold.value());
      }
    }
    return expression;
  }

  private static boolean ignoresOrder(Cogroup.Input group) {
    for (Assignment part : group.parts()) {
      if (part.value() instanceof Expr.Collect bag && !(bag.rows() instanceof Plan.Distinct)) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Plan unsorted(Plan rows, RuleContext context) {
    Deque<Plan> between = new ArrayDeque<>();
    Plan at = rows;
    while (Nodes.isRowWise(at) && !context.isShared(at)) {
      between.addFirst(at);
      at = at.inputs().get(0);
    }
    return at instanceof Plan.Order order
            && order.limit() == Plan.Order.UNLIMITED
            && !context.isShared(order)
            && between.stream().allMatch(DropUnobservedOrder::isPure)
        ? Nodes.stack(order.input(), between)
        : null;
  }

  private static boolean isPure(Plan node) {
    return Walk.expressions(node).stream().allMatch(Exprs::isPure);
  }
}
