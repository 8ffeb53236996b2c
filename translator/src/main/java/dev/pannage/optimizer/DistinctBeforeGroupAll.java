package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets every task share in finding the distinct values of a GROUP ALL: each nested DISTINCT becomes
 * a statement of its own, and a further input of the group.
 */
final class DistinctBeforeGroupAll implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    if (!(node instanceof Cogroup cogroup)
        || !cogroup.keys().isEmpty()
        || cogroup.groups().stream()
            .flatMap(group -> group.parts().stream())
            .noneMatch(DistinctBeforeGroupAll::isDistinct)) {
      return node;
    }
    List<Cogroup.Input> groups = new ArrayList<>();
    cogroup.groups().forEach(group -> split(group, groups));
    return Nodes.withGroups(cogroup, groups);
  }

  private static boolean isDistinct(Assignment part) {
    return part.value() instanceof Expr.Collect bag && bag.rows() instanceof Plan.Distinct;
  }

  private static void split(Cogroup.Input group, List<Cogroup.Input> groups) {
    List<Assignment> others = new ArrayList<>();
    boolean seesEveryRow = false;
    for (Assignment part : group.parts()) {
      if (!isDistinct(part)) {
        others.add(part);
        continue;
      }
      Expr.Collect bag = (Expr.Collect) part.value();
      Plan.Distinct last = (Plan.Distinct) bag.rows();
      Expr all = new Expr.Collect(Nested.unit(last), bag.row(), bag.type());
      Plan distinct = Nodes.stack(group.plan(), Nested.steps(last));
      groups.add(
          new Cogroup.Input(distinct, List.of(), List.of(new Assignment(part.column(), all))));
      seesEveryRow |= Nested.steps(last.input()).stream().allMatch(Plan.Compute.class::isInstance);
    }
    // The group must come about even if nested filters drop all its rows.
    if (!others.isEmpty() || !seesEveryRow) {
      groups.add(new Cogroup.Input(group.plan(), List.of(), others));
    }
  }
}
