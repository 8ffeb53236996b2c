package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.List;

/**
 * Continues a nested plan from the plan of the bag that it starts with, which is then not built.
 */
final class FuseNestedPlans implements Rule {
  @Override
  public Expr expression(Expr expression, RuleContext context) {
    Nested nested = Nested.of(expression);
    List<Plan> steps = nested == null ? List.of() : Nested.steps(nested.rows());
    if (nested == null || steps.isEmpty() || !(steps.get(0) instanceof Plan.Unnest scan)) {
      return expression;
    }
    Expr.Collect source = Fusion.source(scan, context);
    if (source == null) {
      return expression;
    }
    // Copying a plan that nothing else has would make a long chain of aliases quadratic.
    Plan start =
        source == scan.bag()
            ? Fusion.defineRow(source.rows(), source.row(), scan)
            : Fusion.splice(source, scan);
    return nested.with(Nodes.stack(start, steps.subList(1, steps.size())), nested.result());
  }
}
