package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A Collect or a Fold, seen as a chain of steps and the result that each row gives. */
record Nested(Expr whole, Plan rows, Expr result) {
  static @Nullable Nested of(Expr expression) {
    if (expression instanceof Expr.Collect collect) {
      return new Nested(collect, collect.rows(), collect.row());
    }
    return expression instanceof Expr.Fold fold
        ? new Nested(fold, fold.rows(), fold.value())
        : null;
  }

  Expr with(Plan newRows, Expr newResult) {
    return whole instanceof Expr.Fold fold
        ? new Expr.Fold(fold.reduction(), newRows, newResult)
        : new Expr.Collect(newRows, newResult, whole.type());
  }

  static Plan unit(Plan rows) {
    Plan at = rows;
    while (!(at instanceof Plan.Unit)) {
      at = at.inputs().get(0);
    }
    return at;
  }

  /** The steps after the Unit, in the order in which rows pass them. */
  static List<Plan> steps(Plan rows) {
    List<Plan> steps = new ArrayList<>();
    for (Plan at = rows; !(at instanceof Plan.Unit); at = at.inputs().get(0)) {
      steps.add(at);
    }
    Collections.reverse(steps);
    return steps;
  }

  static Plan mapExpressions(Plan rows, UnaryOperator<Expr> rewrite) {
    Plan mapped = unit(rows);
    for (Plan step : steps(rows)) {
      mapped = step.map(Nodes.always(mapped), rewrite);
    }
    return mapped;
  }

  /** Whether each step handles a row without regard to the others. */
  static boolean isRowWise(Plan rows) {
    for (Plan step : steps(rows)) {
      if (!Nodes.isRowWise(step)) {
        return false;
      }
    }
    return true;
  }
}
