package dev.pannage.optimizer;

import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import java.util.List;
import java.util.function.UnaryOperator;

/** Limits each branch of a Union to what the Limit after it keeps, if that is little. */
final class PushLimits implements Rule {
  /** A Limit gathers its rows in one task, which is worth it only if they are few. */
  private static final long FEW_ROWS = 10_000;

  static boolean keepsFewRows(Plan node) {
    long count = Nodes.constantCount(node);
    return count >= 0 && count <= FEW_ROWS;
  }

  @Override
  public Plan node(Plan node, RuleContext context) {
    if (!keepsFewRows(node)
        || !(node.inputs().get(0) instanceof Union union)
        || context.isShared(union)) {
      return node;
    }
    Plan limited =
        union.map(branch -> Nodes.withInputs(node, List.of(branch)), UnaryOperator.identity());
    return Nodes.withInputs(node, List.of(limited));
  }
}
