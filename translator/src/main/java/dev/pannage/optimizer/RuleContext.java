package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a rule may ask about the plan around the place that it is rewriting. */
final class RuleContext {
  private final Graph graph;
  private final Map<Column, Expr> definitions = new HashMap<>();
  private final Set<Column> neverNull = new HashSet<>();
  private final Set<Plan> shared = Collections.newSetFromMap(new IdentityHashMap<>());
  private @Nullable Origin statement;

  RuleContext(Graph graph) {
    this.graph = graph;
  }

  /** How columns were read before this traversal began. */
  Uses uses() {
    return graph.uses();
  }

  /** The rewritten value of a Compute's or a Let's column; any other expression is its own. */
  Expr resolve(Expr expression) {
    return expression instanceof Expr.Ref ref
        ? definitions.getOrDefault(ref.column(), expression)
        : expression;
  }

  boolean isNeverNull(Expr expression) {
    return Nulls.isNeverNull(expression, neverNull);
  }

  boolean isShared(Plan rewritten) {
    return shared.contains(rewritten);
  }

  Origin origin() {
    return requireNonNull(statement);
  }

  Span span() {
    return origin().span();
  }

  void enter(Origin origin) {
    statement = origin;
  }

  void markShared(Plan rewritten) {
    shared.add(rewritten);
  }

  Assignment define(Assignment assignment) {
    definitions.put(assignment.column(), assignment.value());
    noteNulls(assignment);
    return assignment;
  }

  void noteNulls(Assignment assignment) {
    if (isNeverNull(assignment.value())) {
      neverNull.add(assignment.column());
    }
  }
}
