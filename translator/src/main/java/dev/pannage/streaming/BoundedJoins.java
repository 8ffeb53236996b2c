package dev.pannage.streaming;

import dev.pannage.catalog.Windows;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import java.util.List;

/** An inner join of two bounded relations runs as a stream of either, which looks up the other. */
final class BoundedJoins {
  private BoundedJoins() {}

  /** Whether the right suits better: since its windows stay known, or since any row can pass it. */
  static boolean streamsRight(Join join) {
    List<Plan> left = Walk.nodes(List.of(join.left().plan()));
    List<Plan> right = Walk.nodes(List.of(join.right().plan()));
    return !join.left().preserved()
        && isRowWise(right)
        && !makesWindows(left)
        && (makesWindows(right) || !isRowWise(left));
  }

  private static boolean isRowWise(List<Plan> nodes) {
    return nodes.stream()
        .allMatch(
            node ->
                node instanceof Plan.Load
                    || node instanceof Plan.Filter
                    || node instanceof Plan.Compute
                    || node instanceof Plan.Unnest
                    || node instanceof Union
                    || node instanceof Pipe);
  }

  private static boolean makesWindows(List<Plan> nodes) {
    return nodes.stream()
        .flatMap(node -> Walk.expressions(node).stream())
        .flatMap(value -> Walk.parts(value).stream())
        .anyMatch(part -> part instanceof Expr.Call call && Windows.isCalledBy(call));
  }
}
