package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Evaluates once what a Compute or a Cogroup would evaluate several times for each row. It counts
 * only the places that no condition guards, so nothing is evaluated for more rows than before.
 */
final class ShareRepeats implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    if (node instanceof Cogroup cogroup) {
      return share(cogroup);
    }
    if (!(node instanceof Plan.Compute compute)) {
      return node;
    }
    Repeats repeats = new Repeats(Assignment.values(compute.assignments()));
    if (repeats.repeated.isEmpty()) {
      return node;
    }
    for (Assignment assignment : compute.assignments()) {
      Assignment shared = assignment.map(repeats::share);
      repeats.assignments.add(shared);
    }
    return new Plan.Compute(node.origin(), compute.input(), repeats.assignments);
  }

  private static Plan share(Cogroup cogroup) {
    List<Cogroup.Input> groups = new ArrayList<>();
    List<Assignment> copies = new ArrayList<>();
    boolean changed = false;
    for (Cogroup.Input group : cogroup.groups()) {
      List<Assignment> parts = distinctParts(group.parts(), copies);
      List<Expr> forEachRow = new ArrayList<>(group.keys());
      for (Assignment part : parts) {
        if (part.value() instanceof Expr.Fold fold && fold.rows() instanceof Plan.Unit) {
          forEachRow.add(fold.value());
        }
      }
      Repeats repeats = new Repeats(forEachRow);
      List<Expr> keys = Expr.mapAll(group.keys(), repeats::share);
      parts.replaceAll(part -> part.map(value -> shareInPart(value, repeats)));
      Plan input = Nodes.compute(cogroup.origin(), group.plan(), repeats.assignments);
      groups.add(new Cogroup.Input(input, keys, parts));
      changed |= !repeats.repeated.isEmpty() || !copies.isEmpty();
    }
    return changed
        ? Nodes.compute(cogroup.origin(), Nodes.withGroups(cogroup, groups), copies)
        : cogroup;
  }

  private static List<Assignment> distinctParts(List<Assignment> parts, List<Assignment> copies) {
    ValueNumbers numbers = new ValueNumbers();
    Map<Integer, Assignment> distinct = new LinkedHashMap<>();
    for (Assignment part : parts) {
      Assignment earlier = distinct.putIfAbsent(numbers.of(part.value()), part);
      if (earlier != null) {
        copies.add(new Assignment(part.column(), earlier.column().ref()));
      }
    }
    return new ArrayList<>(distinct.values());
  }

  private static Expr shareInPart(Expr part, Repeats repeats) {
    return part instanceof Expr.Fold fold && fold.rows() instanceof Plan.Unit
        ? new Expr.Fold(fold.reduction(), fold.rows(), repeats.share(fold.value()))
        : part;
  }

  /** Gives a column to each value that a list of expressions holds more than once. */
  private static final class Repeats {
    private final ValueNumbers numbers = new ValueNumbers();
    private final Set<Integer> seen = new HashSet<>();
    private final Set<Integer> repeated = new HashSet<>();
    private final Map<Integer, Column> columns = new HashMap<>();
    private final List<Assignment> assignments = new ArrayList<>();

    Repeats(List<Expr> expressions) {
      expressions.forEach(this::count);
    }

    private void count(Expr expression) {
      if (Exprs.isAccess(expression)) {
        return;
      }
      if (!seen.add(numbers.of(expression))) {
        repeated.add(numbers.of(expression));
      } else if (evaluatesAllOperands(expression)) {
        Walk.operands(expression).forEach(this::count);
      }
    }

    Expr share(Expr expression) {
      if (Exprs.isAccess(expression)) {
        return expression;
      }
      int number = numbers.of(expression);
      Column column = columns.get(number);
      if (column != null) {
        return column.ref();
      }
      Expr shared =
          evaluatesAllOperands(expression)
              ? expression.map(this::share, UnaryOperator.identity())
              : expression;
      if (!repeated.contains(number)) {
        return shared;
      }
      Assignment once = Assignment.of("common", shared);
      assignments.add(once);
      columns.put(number, once.column());
      return once.column().ref();
    }

    private static boolean evaluatesAllOperands(Expr expression) {
      return !(expression instanceof Expr.If
          || expression instanceof Expr.Logic
          || expression instanceof Expr.Let
          || Nested.of(expression) != null);
    }
  }
}
