package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies expressions and nested steps, with a fresh column for each one that they define. */
final class Copier {
  private final Map<Column, Expr> replacements = new HashMap<>();
  private final Function<Expr, @Nullable Expr> override;

  Copier() {
    this(expression -> null);
  }

  /** Where {@code override} gives an expression, that stands in the copy for the original. */
  Copier(Function<Expr, @Nullable Expr> override) {
    this.override = override;
  }

  /** The binder may use one expression in two places, and so define its columns twice. */
  static Graph withUniqueColumns(Graph graph) {
    return graph.rebuild((node, inputs) -> node.map(inputs, value -> new Copier().copy(value)));
  }

  /** Has the copy read a value, which defines no columns, in place of a column. */
  void replace(Column column, Expr value) {
    replacements.put(column, value);
  }

  Expr copy(Expr expression) {
    Expr overridden = override.apply(expression);
    if (overridden != null) {
      return overridden;
    }
    if (expression instanceof Expr.Ref ref) {
      return replacements.getOrDefault(ref.column(), ref);
    }
    if (expression instanceof Expr.Let let) {
      return new Expr.Let(copy(let.binding()), copy(let.body()));
    }
    return expression.map(this::copy, rows -> copy(Nested.steps(rows), Nested.unit(rows)));
  }

  /** Copies of the steps, first to last, on another input. */
  Plan copy(List<Plan> steps, Plan input) {
    Plan top = input;
    for (Plan step : steps) {
      top = copyStep(step, top);
    }
    return top;
  }

  private Plan copyStep(Plan step, Plan input) {
    if (step instanceof Plan.Compute compute) {
      return new Plan.Compute(step.origin(), input, copyAll(compute.assignments()));
    }
    if (step instanceof Plan.Distinct distinct) {
      return new Plan.Distinct(step.origin(), input, copyAll(distinct.keys()), distinct.parallel());
    }
    if (step instanceof Plan.Unnest unnest) {
      return new Plan.Unnest(
          step.origin(), input, copy(unnest.bag()), fresh(unnest.row()), unnest.padsNull());
    }
    return step.map(Nodes.always(input), this::copy);
  }

  private List<Assignment> copyAll(List<Assignment> assignments) {
    List<Assignment> copies = new ArrayList<>();
    for (Assignment assignment : assignments) {
      copies.add(copy(assignment));
    }
    return copies;
  }

  private Assignment copy(Assignment assignment) {
    Expr value = copy(assignment.value());
    return new Assignment(fresh(assignment.column()), value);
  }

  private Column fresh(Column column) {
    Column copy = new Column(column.toString(), column.type());
    replacements.put(column, copy.ref());
    return copy;
  }
}
