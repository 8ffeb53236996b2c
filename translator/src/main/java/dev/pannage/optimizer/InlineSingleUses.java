package dev.pannage.optimizer;

import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.List;

/**
 * Moves a value to its only reader, if that is in the same frame and so runs no more often. It does
 * so for Lets, within nested plans, and for tuples, which need not be built if they are only
 * written out. Other columns keep their names and their statements.
 */
final class InlineSingleUses implements Pass {
  @Override
  public Graph apply(Graph graph) {
    return Rewriter.apply(graph, new Mover());
  }

  private static final class Mover implements Rule {
    @Override
    public Plan node(Plan node, RuleContext context) {
      if (!(node instanceof Plan.Compute)) {
        return node;
      }
      return Nodes.replaceAssignments(
          node, each -> moves(each.column(), each.value(), context) ? List.of() : List.of(each));
    }

    @Override
    public Expr expression(Expr expression, RuleContext context) {
      if (expression instanceof Expr.Let let) {
        return moves(let.binding().column(), let.binding().value(), context) ? let.body() : let;
      }
      Expr value = context.resolve(expression);
      return expression instanceof Expr.Ref ref
              && value != ref
              && moves(ref.column(), value, context)
          ? value
          : expression;
    }

    private static boolean moves(Column column, Expr value, RuleContext context) {
      Uses uses = context.uses();
      return uses.readers(column).size() == 1
          && uses.isReadInPlace(column)
          && (uses.isNested(column) || value instanceof Expr.MakeTuple)
          && Types.areAlike(value.type(), column.type());
    }
  }
}
