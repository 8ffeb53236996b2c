package dev.pannage.optimizer;

import dev.pannage.plan.Plan;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Has a sort keep only the rows that a Limit would, and makes one Limit of two. Computes between
 * them change no row count. An input with other readers must still give all its rows.
 */
final class MergeLimits implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    long count = Nodes.constantCount(node);
    if (count < 0) {
      return node;
    }
    Plan input = node.inputs().get(0);
    Deque<Plan> between = new ArrayDeque<>();
    Plan source = input;
    while (source instanceof Plan.Compute compute && !context.isShared(source)) {
      between.addFirst(source);
      source = compute.input();
    }
    long earlier = source instanceof Plan.Order order ? order.limit() : Nodes.constantCount(source);
    if (earlier < 0) {
      return node;
    }
    if (earlier <= count) {
      return input;
    }
    if (context.isShared(source)) {
      return node;
    }
    Plan limited =
        source instanceof Plan.Order order
            ? new Plan.Order(order.origin(), order.input(), order.keys(), count, order.parallel())
            : Nodes.withInputs(node, source.inputs());
    return Nodes.stack(limited, between);
  }
}
