package dev.pannage.optimizer;

import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces a scan of a bag by the steps that would have filled the bag. */
final class Fusion {
  private Fusion() {}

  /**
   * The Collect that an Unnest reads, if its steps can run in the Unnest's place: it is built for
   * this Unnest alone, or it is cheap, and all its readers can do the same.
   */
  static Expr.@Nullable Collect source(Plan.Unnest unnest, RuleContext context) {
    Expr bag = context.resolve(unnest.bag());
    Expr.Collect collect = unnest.padsNull() ? null : withoutGuard(bag);
    if (bag instanceof Expr.Collect plain) {
      collect = plain;
    }
    if (collect == null || !(unnest.bag() instanceof Expr.Ref ref)) {
      return collect;
    }
    Uses uses = context.uses();
    List<Object> readers = uses.readers(ref.column());
    boolean needsWholeSort = false;
    for (Object reader : readers) {
      if (!(reader instanceof Plan.Unnest scan)) {
        return null;
      }
      needsWholeSort |= needsWholeSort(uses.startedBy(scan));
    }
    boolean repeatable = readers.size() == 1 || isCheap(collect, !needsWholeSort);
    return repeatable && uses.isReadInPlace(ref.column()) ? collect : null;
  }

  /** False if other rules would drop a sort before this reader, or have it keep just a few rows. */
  private static boolean needsWholeSort(@Nullable Nested reader) {
    if (reader == null) {
      return true;
    }
    List<Plan> steps = Nested.steps(reader.rows());
    for (Plan step : steps.subList(1, steps.size())) {
      if (!(step instanceof Plan.Compute)) {
        return Nodes.constantCount(step) < 0 && !(step instanceof Plan.Distinct);
      }
    }
    return !(reader.whole() instanceof Expr.Fold);
  }

  /** The source's steps on the Unnest's input, which end by defining the Unnest's row. */
  static Plan splice(Expr.Collect source, Plan.Unnest unnest) {
    Copier copier = new Copier();
    Plan rows = copier.copy(Nested.steps(source.rows()), unnest.input());
    return defineRow(rows, copier.copy(source.row()), unnest);
  }

  static Plan defineRow(Plan rows, Expr row, Plan.Unnest unnest) {
    return new Plan.Compute(unnest.origin(), rows, Tuples.defineByMembers(unnest.row(), row));
  }

  /** A bag that is null where the one it is made from is null has no rows there either way. */
  private static Expr.@Nullable Collect withoutGuard(Expr bag) {
    if (Nulls.guard(bag) instanceof Expr.Ref guard
        && ((Expr.If) bag).otherwise() instanceof Expr.Collect collect) {
      List<Plan> steps = Nested.steps(collect.rows());
      if (!steps.isEmpty()
          && steps.get(0) instanceof Plan.Unnest scan
          && !scan.padsNull()
          && Exprs.column(scan.bag()) == guard.column()) {
        return collect;
      }
    }
    return null;
  }

  /** Whether it only filters and projects a bag that exists anyway. */
  private static boolean isCheap(Expr.Collect collect, boolean maySort) {
    List<Expr> expressions = new ArrayList<>(List.of(collect.row()));
    for (Plan step : Nested.steps(collect.rows())) {
      boolean scans =
          step instanceof Plan.Unnest unnest
              && unnest.input() instanceof Plan.Unit
              && Exprs.isAccess(unnest.bag());
      boolean sorts =
          maySort && step instanceof Plan.Order order && order.limit() == Plan.Order.UNLIMITED;
      if (!(scans || sorts || step instanceof Plan.Filter || step instanceof Plan.Compute)) {
        return false;
      }
      expressions.addAll(Walk.expressions(step));
    }
    return Exprs.areCheapToRepeat(expressions);
  }
}
