package dev.pannage.optimizer;

import dev.pannage.call.Inspector;
import dev.pannage.call.UserCall;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Calls a user's Algebraic function in its steps, {@code final({initial(row)})}, so that {@link
 * Accumulate} can move the inner bag before the exchange, where it is combined.
 *
 * <p>As in Pig, its bag must be a projection of a GROUP's, and so is never empty, and its other
 * arguments must be constants. Nothing is gained if something else takes the group's bag whole.
 */
final class SplitAlgebraic implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Splitter splitter = new Splitter();
    for (Plan node : graph.nodes()) {
      if (node instanceof Cogroup cogroup && cogroup.groups().size() == 1) {
        for (Assignment part : cogroup.groups().get(0).parts()) {
          if (part.value() instanceof Expr.Collect bag
              && bag.rows() instanceof Plan.Unit
              && isOnlyScanned(part.column(), graph.uses())) {
            splitter.bags.add(part.column());
          }
        }
      }
    }
    return splitter.bags.isEmpty() ? graph : Rewriter.apply(graph, splitter);
  }

  private static boolean isOnlyScanned(Column bag, Uses uses) {
    for (Object reader : uses.readers(bag)) {
      if (!(reader instanceof Plan.Unnest scan && uses.startedBy(scan) != null)
          && algebraic(reader) == null) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable UserCall algebraic(Object expression) {
    if (!(expression instanceof Expr.Call call)) {
      return null;
    }
    UserCall user = call.routine().user();
    boolean fits =
        user != null
            && user.is(Inspector.Trait.ALGEBRAIC)
            && user.bag() >= 0
            && (user.mode() == UserCall.Mode.EXEC || user.mode() == UserCall.Mode.ACCUMULATE)
            && call.arguments().stream().filter(each -> !(each instanceof Expr.Constant)).count()
                == 1;
    return fits ? user : null;
  }

  private static final class Splitter implements Rule {
    private final Set<Column> bags = new HashSet<>();

    @Override
    public Expr expression(Expr expression, RuleContext context) {
      UserCall user = algebraic(expression);
      if (user == null) {
        return expression;
      }
      Expr.Call call = (Expr.Call) expression;
      Expr bag = call.arguments().get(user.bag());
      if (!isProjection(context.resolve(bag))) {
        return call;
      }
      Origin origin = context.origin();
      Column row = new Column("row", Type.tuple(bag.type().members()));
      List<Expr> arguments = new ArrayList<>(call.arguments());
      arguments.set(user.bag(), row.ref());
      Expr partials =
          new Expr.Collect(
              new Plan.Unnest(origin, new Plan.Unit(origin), bag, row, false),
              Expr.Call.of(
                  call.span(), user.as(UserCall.Mode.INITIAL), arguments, Type.tuple(null)),
              Type.bag(null));
      return Expr.Call.of(
          call.span(), user.as(UserCall.Mode.FINAL), List.of(partials), call.type());
    }

    private boolean isProjection(Expr bag) {
      if (!(bag instanceof Expr.Collect collect)) {
        return bags.contains(Exprs.column(bag));
      }
      List<Plan> steps = Nested.steps(collect.rows());
      return !steps.isEmpty()
          && steps.get(0) instanceof Plan.Unnest scan
          && bags.contains(Exprs.column(scan.bag()))
          && steps.stream().skip(1).allMatch(Plan.Compute.class::isInstance)
          && Exprs.isPure(collect);
    }
  }
}
