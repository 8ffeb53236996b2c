package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/** Brings out a Let that is evaluated in any case, so that other rules see what it hides. */
final class LiftLets implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    return node instanceof Plan.Compute ? Nodes.replaceAssignments(node, LiftLets::unwrap) : node;
  }

  private static List<Assignment> unwrap(Assignment assignment) {
    if (!(assignment.value() instanceof Expr.Let let)) {
      return List.of(assignment);
    }
    List<Assignment> lifted = new ArrayList<>(unwrap(let.binding()));
    lifted.addAll(unwrap(new Assignment(assignment.column(), let.body())));
    return lifted;
  }

  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (expression instanceof Expr.Let let && let.binding().value() instanceof Expr.Let inner) {
      Assignment binding = new Assignment(let.binding().column(), inner.body());
      return new Expr.Let(inner.binding(), new Expr.Let(binding, let.body()));
    }
    return expression;
  }
}
