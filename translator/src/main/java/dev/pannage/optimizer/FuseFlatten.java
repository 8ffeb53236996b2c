package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;

/**
 * Flattens a bag while it would be filled. Its steps must be row-wise, since they now see the rows
 * of all the bags. This runs after {@link Accumulate}, which does more good where both apply.
 */
final class FuseFlatten implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    if (!(node instanceof Plan.Unnest unnest)) {
      return node;
    }
    Expr.Collect source = Fusion.source(unnest, context);
    return source != null && Nested.isRowWise(source.rows()) ? Fusion.splice(source, unnest) : node;
  }
}
