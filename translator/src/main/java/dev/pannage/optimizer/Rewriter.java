package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Applies rules in one traversal: inputs before their readers, and operands before their users. */
final class Rewriter implements Pass {
  private final List<Rule> rules;
  private final Set<String> fired = new LinkedHashSet<>();

  Rewriter(List<Rule> rules) {
    this.rules = rules;
  }

  static Graph apply(Graph graph, Rule rule) {
    return new Rewriter(List.of(rule)).apply(graph);
  }

  @Override
  public Graph apply(Graph graph) {
    fired.clear();
    if (rules.isEmpty()) {
      return graph;
    }
    RuleContext context = new RuleContext(graph);
    Graph result =
        graph.rebuild(
            (node, inputs) -> {
              context.enter(node.origin());
              Plan rewritten = node(node, inputs, context);
              if (graph.isShared(node)) {
                context.markShared(rewritten);
              }
              return rewritten;
            });
    return fired.isEmpty() ? graph : result;
  }

  /** The rules that changed the plan in the last traversal. */
  @Override
  public String name() {
    return String.join(" or ", fired);
  }

  private Plan node(Plan node, UnaryOperator<Plan> inputs, RuleContext context) {
    Plan current = withRewrittenExpressions(node, inputs, context);
    for (Rule rule : rules) {
      current = noting(rule, current, rule.node(current, context));
    }
    return current;
  }

  private Plan withRewrittenExpressions(
      Plan node, UnaryOperator<Plan> inputs, RuleContext context) {
    if (node instanceof Plan.Compute compute) {
      Plan input = inputs.apply(compute.input());
      List<Assignment> assignments = new ArrayList<>();
      for (Assignment assignment : compute.assignments()) {
        assignments.add(define(assignment, context));
      }
      return new Plan.Compute(compute.origin(), input, assignments);
    }
    if (node instanceof Cogroup cogroup) {
      List<Cogroup.Input> groups = new ArrayList<>();
      for (Cogroup.Input group : cogroup.groups()) {
        groups.add(group(group, inputs.apply(group.plan()), context));
      }
      return Nodes.withGroups(cogroup, groups);
    }
    return node.map(inputs, value -> expression(value, context));
  }

  private Cogroup.Input group(Cogroup.Input group, Plan input, RuleContext context) {
    List<Expr> keys = new ArrayList<>();
    for (Expr key : group.keys()) {
      keys.add(expression(key, context));
    }
    List<Assignment> parts = new ArrayList<>();
    for (Assignment part : group.parts()) {
      Assignment rewritten = new Assignment(part.column(), operands(part.value(), context));
      context.noteNulls(rewritten);
      parts.add(rewritten);
    }
    return new Cogroup.Input(input, keys, parts);
  }

  private Assignment define(Assignment assignment, RuleContext context) {
    return context.define(
        new Assignment(assignment.column(), expression(assignment.value(), context)));
  }

  private Expr expression(Expr expression, RuleContext context) {
    Expr current = operands(expression, context);
    for (Expr before = null; current != before; ) {
      before = current;
      for (Rule rule : rules) {
        current = noting(rule, current, rule.expression(current, context));
      }
    }
    return current;
  }

  private Expr operands(Expr expression, RuleContext context) {
    if (expression instanceof Expr.Let let) {
      return new Expr.Let(define(let.binding(), context), expression(let.body(), context));
    }
    return expression.map(operand -> expression(operand, context), rows -> nested(rows, context));
  }

  private Plan nested(Plan rows, RuleContext context) {
    Plan rewritten = Nested.unit(rows);
    for (Plan step : Nested.steps(rows)) {
      rewritten = node(step, Nodes.always(rewritten), context);
    }
    return rewritten;
  }

  private <T> T noting(Rule rule, T before, T after) {
    if (after != before) {
      fired.add(rule.getClass().getSimpleName());
    }
    return after;
  }
}
