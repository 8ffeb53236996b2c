package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;

/**
 * A rewrite of one node or expression, whose inputs and operands have been rewritten already. Each
 * method returns its argument where the rule does not apply.
 */
interface Rule {
  /** Sees the steps of nested plans too. */
  default Plan node(Plan node, RuleContext context) {
    return node;
  }

  /** Never sees a whole part of a Cogroup, whose Unit is not one row. */
  default Expr expression(Expr expression, RuleContext context) {
    return expression;
  }
}
