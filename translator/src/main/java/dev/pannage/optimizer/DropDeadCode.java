package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Drops every column that no result depends on, across the whole plan. As in Pig, a value that
 * nobody reads is not computed even if computing it would fail.
 */
final class DropDeadCode implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Liveness liveness = new Liveness();
    graph.nodes().forEach(liveness::require);
    liveness.propagate();
    return liveness.unread.isEmpty() ? graph : Rewriter.apply(graph, liveness);
  }

  private static final class Liveness implements Rule {
    /** The columns that nothing is known to need, with what they would need. */
    private final Map<Column, List<Expr>> unread = new HashMap<>();

    private final Deque<Expr> needed = new ArrayDeque<>();

    /** Notes what a node could do without, and what it needs to give the right rows. */
    void require(Plan node) {
      for (Assignment assignment : Nodes.assignments(node)) {
        unread.put(assignment.column(), List.of(assignment.value()));
      }
      if (node instanceof Union union) {
        for (int i = 0; i < union.outputs().size(); i++) {
          List<Expr> values = new ArrayList<>();
          for (Union.Branch branch : union.branches()) {
            values.add(branch.values().get(i));
          }
          unread.put(union.outputs().get(i), values);
        }
      } else if (node instanceof Cogroup cogroup) {
        cogroup.groups().forEach(group -> needed.addAll(group.keys()));
      } else if (node instanceof Join join) {
        needed.addAll(join.left().keys());
        needed.addAll(join.right().keys());
      } else if (!(node instanceof Plan.Compute || node instanceof Plan.Scalar)) {
        needed.addAll(Walk.expressions(node));
      }
    }

    void propagate() {
      while (!needed.isEmpty()) {
        Expr expression = needed.pop();
        Nested nested = Nested.of(expression);
        if (nested != null) {
          Nested.steps(nested.rows()).forEach(this::require);
          needed.add(nested.result());
        } else if (expression instanceof Expr.Let let) {
          unread.put(let.binding().column(), List.of(let.binding().value()));
          needed.add(let.body());
        } else if (expression instanceof Expr.Ref ref) {
          needed.addAll(Objects.requireNonNullElse(unread.remove(ref.column()), List.of()));
        } else {
          needed.addAll(Walk.operands(expression));
        }
      }
    }

    @Override
    public Plan node(Plan node, RuleContext context) {
      if (node instanceof Union union) {
        return prune(union);
      }
      return Nodes.replaceAssignments(
          node, each -> unread.containsKey(each.column()) ? List.of() : List.of(each));
    }

    @Override
    public Expr expression(Expr expression, RuleContext context) {
      return expression instanceof Expr.Let let && unread.containsKey(let.binding().column())
          ? let.body()
          : expression;
    }

    private Plan prune(Union union) {
      List<Column> outputs = live(union, union.outputs());
      if (outputs.size() == union.outputs().size()) {
        return union;
      }
      List<Union.Branch> branches = new ArrayList<>();
      for (Union.Branch branch : union.branches()) {
        branches.add(new Union.Branch(branch.plan(), live(union, branch.values())));
      }
      return new Union(union.origin(), branches, outputs);
    }

    private <T> List<T> live(Union union, List<T> forEachOutput) {
      List<T> kept = new ArrayList<>();
      for (int i = 0; i < forEachOutput.size(); i++) {
        if (!unread.containsKey(union.outputs().get(i))) {
          kept.add(forEachOutput.get(i));
        }
      }
      return kept;
    }
  }
}
