package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Small operations on nodes that several rules need. */
final class Nodes {
  private Nodes() {}

  static boolean isRowWise(Plan node) {
    return node instanceof Plan.Filter
        || node instanceof Plan.Compute
        || node instanceof Plan.Unnest;
  }

  static UnaryOperator<Plan> always(Plan input) {
    return replaced -> input;
  }

  /** The steps, first to last, on another input. */
  static Plan stack(Plan input, Iterable<Plan> steps) {
    Plan top = input;
    for (Plan step : steps) {
      top = step.map(always(top), UnaryOperator.identity());
    }
    return top;
  }

  static Plan withInputs(Plan node, List<Plan> inputs) {
    Iterator<Plan> next = inputs.iterator();
    return node.map(replaced -> next.next(), UnaryOperator.identity());
  }

  static Plan compute(Origin origin, Plan input, List<Assignment> assignments) {
    return assignments.isEmpty() ? input : new Plan.Compute(origin, input, assignments);
  }

  static Cogroup withGroups(Cogroup cogroup, List<Cogroup.Input> groups) {
    return new Cogroup(cogroup.origin(), groups, cogroup.keys(), cogroup.parallel());
  }

  static Join withSides(Join join, Join.Side left, Join.Side right) {
    return new Join(join.origin(), left, right, join.replicated(), join.parallel());
  }

  /** The count of a Limit if it is a constant; otherwise negative. */
  static long constantCount(Plan node) {
    return node instanceof Plan.Limit limit
            && limit.count() instanceof Expr.Constant constant
            && constant.value() instanceof Number count
        ? count.longValue()
        : -1;
  }

  /** For each input, the expressions that are evaluated on its rows. */
  static List<List<Expr>> expressionsByInput(Plan node) {
    List<List<Expr>> found = new ArrayList<>();
    node.map(
        input -> {
          found.add(new ArrayList<>());
          return input;
        },
        expression -> {
          found.get(found.size() - 1).add(expression);
          return expression;
        });
    return found;
  }

  /** The assignments that could be left out without changing the number of rows. */
  static List<Assignment> assignments(Plan node) {
    List<Assignment> found = new ArrayList<>();
    replaceAssignments(
        node,
        assignment -> {
          found.add(assignment);
          return List.of(assignment);
        });
    return found;
  }

  /** Puts any number of assignments in place of each; the same node if each stays as it is. */
  static Plan replaceAssignments(Plan node, Function<Assignment, List<Assignment>> replacement) {
    Replacer replacer = new Replacer(replacement);
    Plan replaced = node;
    if (node instanceof Plan.Compute compute) {
      replaced = compute(node.origin(), compute.input(), replacer.all(compute.assignments()));
    } else if (node instanceof Plan.Scalar scalar) {
      List<Assignment> values = replacer.all(scalar.values());
      replaced =
          values.isEmpty()
              ? scalar.input()
              : new Plan.Scalar(node.origin(), scalar.input(), scalar.relation(), values);
    } else if (node instanceof Join join) {
      replaced = withSides(join, replacer.side(join.left()), replacer.side(join.right()));
    } else if (node instanceof Cogroup cogroup) {
      List<Cogroup.Input> groups = new ArrayList<>();
      for (Cogroup.Input group : cogroup.groups()) {
        groups.add(new Cogroup.Input(group.plan(), group.keys(), replacer.all(group.parts())));
      }
      replaced = withGroups(cogroup, groups);
    }
    return replacer.changed ? replaced : node;
  }

  private static final class Replacer {
    private final Function<Assignment, List<Assignment>> replacement;
    private boolean changed;

    Replacer(Function<Assignment, List<Assignment>> replacement) {
      this.replacement = replacement;
    }

    List<Assignment> all(List<Assignment> assignments) {
      List<Assignment> result = new ArrayList<>();
      for (Assignment assignment : assignments) {
        List<Assignment> replaced = replacement.apply(assignment);
        changed |=
            replaced.size() != 1
                || replaced.get(0).column() != assignment.column()
                || replaced.get(0).value() != assignment.value();
        result.addAll(replaced);
      }
      return result;
    }

    Join.Side side(Join.Side side) {
      return new Join.Side(side.plan(), side.keys(), all(side.outputs()), side.preserved());
    }
  }
}
