package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.List;

/**
 * Lets every task share in finding the distinct values of a GROUP ALL that needs nothing else. The
 * part must drop no rows first, since a group without rows would vanish.
 */
final class DistinctBeforeGroupAll implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    if (!(node instanceof Cogroup cogroup)
        || !cogroup.keys().isEmpty()
        || cogroup.groups().size() != 1
        || cogroup.groups().get(0).parts().size() != 1) {
      return node;
    }
    Cogroup.Input group = cogroup.groups().get(0);
    Assignment part = group.parts().get(0);
    if (!(part.value() instanceof Expr.Collect bag && bag.rows() instanceof Plan.Distinct last)
        || !Nested.steps(last.input()).stream().allMatch(Plan.Compute.class::isInstance)) {
      return node;
    }
    Plan distinct = Nodes.stack(group.plan(), Nested.steps(last));
    Expr all = new Expr.Collect(Nested.unit(last), bag.row(), bag.type());
    List<Assignment> parts = List.of(new Assignment(part.column(), all));
    return Nodes.withGroups(cogroup, List.of(new Cogroup.Input(distinct, List.of(), parts)));
  }
}
