package dev.pannage.optimizer;

import dev.pannage.call.UserCall;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A nested plan over a group's bag, cut in two: the steps that can run before the exchange, and the
 * rest. An early step reads only the bag's row and the group's keys. It must be pure, because it
 * now sees the groups that a later Filter or condition would have kept from it.
 */
final class BagReader {
  /** A new part of the Cogroup, and what gives the reader's value from it. */
  record Split(Assignment part, Expr remainder) {}

  private final GroupBag bag;
  private final Nested reader;
  private final List<Plan> steps;
  private final Plan.Unnest scan;

  /** The columns that the early steps have defined, and that the next one sees. */
  private final Set<Column> early = new HashSet<>();

  private int cut;
  private boolean endsInAccumulator;
  private boolean movesWhole;

  BagReader(GroupBag bag, Nested reader) {
    this.bag = bag;
    this.reader = reader;
    this.steps = Nested.steps(reader.rows());
    this.scan = (Plan.Unnest) steps.get(0);
    findCut(true);
    if (!accumulates()) {
      findCut(false); // Flattening before the exchange would send more rows, not fewer.
    }
  }

  Column row() {
    return scan.row();
  }

  /** Whether the part is one that can be combined, in place of a bag of all the rows. */
  boolean accumulates() {
    boolean combines =
        reader.whole() instanceof Expr.Fold
            || reader.result().userCall(UserCall.Mode.INITIAL) != null;
    return endsInAccumulator || (movesWhole && combines);
  }

  /** Whether moving it does more good than pruning the bag would. */
  boolean gainsAlone() {
    return accumulates()
        || movesWhole
        || steps.subList(1, cut).stream().anyMatch(Plan.Filter.class::isInstance);
  }

  private void findCut(boolean mayFlatten) {
    early.clear();
    early.add(scan.row());
    endsInAccumulator = false;
    for (cut = 1; cut < steps.size() && !endsInAccumulator; cut++) {
      Plan step = steps.get(cut);
      boolean fits =
          step instanceof Plan.Unnest ? mayFlatten : Nodes.isRowWise(step) || isAccumulator(step);
      if (!fits || !canRunEarly(Walk.expressions(step), Set.copyOf(step.defines()))) {
        break;
      }
      if (step instanceof Plan.Distinct) {
        early.clear();
      }
      early.addAll(step.defines());
      endsInAccumulator = isAccumulator(step);
    }
    movesWhole =
        cut == steps.size()
            && canRunEarly(List.of(reader.result()), Set.of())
            && (!endsInAccumulator
                || (reader.whole() instanceof Expr.Collect
                    && early.containsAll(Exprs.reads(reader.result()))));
  }

  private static boolean isAccumulator(Plan step) {
    return step instanceof Plan.Distinct
        || (step instanceof Plan.Order order && order.limit() != Plan.Order.UNLIMITED)
        || (Nodes.constantCount(step) >= 0 && Nodes.constantCount(step) != Plan.Order.UNLIMITED);
  }

  private boolean canRunEarly(List<Expr> expressions, Set<Column> own) {
    for (Expr expression : expressions) {
      for (Column column : Exprs.reads(expression)) {
        if (!early.contains(column) && !own.contains(column) && !bag.keys().containsKey(column)) {
          return false;
        }
      }
      if (!Exprs.isPure(expression)) {
        return false;
      }
    }
    return true;
  }

  /** The steps up to the first Filter, on the group's rows; null unless those only compute. */
  @Nullable Plan throughFirstFilter() {
    int next = 1;
    while (next < cut && steps.get(next) instanceof Plan.Compute) {
      next++;
    }
    if (next == cut || !(steps.get(next) instanceof Plan.Filter)) {
      return null;
    }
    GroupBag.Start start = bag.start(scan);
    return start.copier().copy(steps.subList(1, next + 1), start.rows());
  }

  Split split() {
    GroupBag.Start start = bag.start(scan);
    Plan rows = start.copier().copy(steps.subList(1, cut), start.rows());
    if (rows instanceof Plan.Limit limit) {
      long count = Nodes.constantCount(limit);
      rows = new Plan.Order(limit.origin(), limit.input(), List.of(), count, Plan.DEFAULT_PARALLEL);
    }
    if (movesWhole) {
      Assignment part = part(reader.with(rows, start.copier().copy(reader.result())));
      return new Split(part, part.column().ref());
    }

    Column row = new Column(scan.row().toString(), Type.tuple(null));
    Map<List<Object>, Expr> slots = new HashMap<>();
    List<Expr> sent = new ArrayList<>();
    Copier late =
        new Copier(
            expression -> {
              List<Object> key = earlyValue(expression);
              if (key != null && !slots.containsKey(key)) {
                slots.put(key, new Expr.TupleGet(row.ref(), sent.size(), expression.type()));
                sent.add(start.copier().copy(expression));
              }
              return key == null ? null : slots.get(key);
            });
    Plan rest = late.copy(steps.subList(cut, steps.size()), scan.input());
    Expr result = late.copy(reader.result());

    Expr tuple = Expr.MakeTuple.of(sent);
    Assignment part = part(new Expr.Collect(rows, tuple, Type.bag(tuple.type().members())));
    Plan rescan = new Plan.Unnest(scan.origin(), scan.input(), part.column().ref(), row, false);
    return new Split(part, reader.with(Nodes.stack(rescan, Nested.steps(rest)), result));
  }

  /** Identifies an early column, or a member of one; null for anything else. */
  private @Nullable List<Object> earlyValue(Expr expression) {
    Column column =
        Exprs.column(expression instanceof Expr.TupleGet get ? get.tuple() : expression);
    if (column == null || !early.contains(column)) {
      return null;
    }
    return expression instanceof Expr.TupleGet get
        ? List.of(column, get.index(), get.type().kind())
        : List.of(column);
  }

  private Assignment part(Expr value) {
    return Assignment.of(
        value instanceof Expr.Fold fold
            ? fold.reduction().name().toLowerCase(Locale.ROOT)
            : bag.column().toString(),
        value);
  }
}
