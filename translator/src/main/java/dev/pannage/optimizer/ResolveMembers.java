package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads what was put into a tuple, in place of taking it out again. A tuple in a column first gets
 * a column for each member that takes work, so that none is evaluated twice.
 */
final class ResolveMembers implements Rule {
  @Override
  public Plan node(Plan node, RuleContext context) {
    return node instanceof Plan.Compute
        ? Nodes.replaceAssignments(node, assignment -> nameMembers(assignment, context))
        : node;
  }

  private static List<Assignment> nameMembers(Assignment assignment, RuleContext context) {
    if (assignment.value() instanceof Expr.MakeTuple tuple && !Tuples.isPlain(tuple)) {
      for (Object reader : context.uses().readers(assignment.column())) {
        if (reader instanceof Expr.TupleGet get && member(tuple, get, context) != null) {
          return Tuples.defineByMembers(assignment.column(), tuple);
        }
      }
    }
    return List.of(assignment);
  }

  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (expression instanceof Expr.TupleGet get
        && context.resolve(get.tuple()) instanceof Expr.MakeTuple tuple) {
      Expr member = member(tuple, get, context);
      if (member != null && (get.tuple() == tuple || Exprs.isAccess(member))) {
        return member;
      }
    }
    return expression;
  }

  private static @Nullable Expr member(
      Expr.MakeTuple tuple, Expr.TupleGet get, RuleContext context) {
    Expr member = Tuples.member(tuple, get.index(), get.type());
    return member == null ? null : Types.retype(member, get.type(), context.span());
  }
}
