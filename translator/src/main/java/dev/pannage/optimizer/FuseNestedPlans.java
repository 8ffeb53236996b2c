package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.List;

/**
 * Continues a nested plan from the plan of the bag that it starts with, which is then not built.
 */
final class FuseNestedPlans implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    if (!(node instanceof Plan.Compute)) {
      return node;
    }
    return Nodes.replaceAssignments(
        node, each -> moves(each.column().ref(), context) ? List.of() : List.of(each));
  }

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
    Plan start =
        source == scan.bag() || moves(scan.bag(), context)
            ? Fusion.defineRow(source.rows(), source.row(), scan)
            : Fusion.splice(source, scan);
    return nested.with(Nodes.stack(start, steps.subList(1, steps.size())), nested.result());
  }

  /** Whether a bag's plan goes to its only reader. Copies would make a long chain quadratic. */
  private static boolean moves(Expr bag, RuleContext context) {
    if (!(bag instanceof Expr.Ref ref) || !(context.resolve(bag) instanceof Expr.Collect)) {
      return false;
    }
    Uses uses = context.uses();
    List<Object> readers = uses.readers(ref.column());
    return readers.size() == 1
        && readers.get(0) instanceof Plan.Unnest scan
        && uses.startedBy(scan) != null
        && uses.isReadInPlace(ref.column())
        && !uses.isNested(ref.column());
  }
}
