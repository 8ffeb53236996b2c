package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A part of a Cogroup that is filled row by row, so that more steps can follow its own.
 *
 * @param keys for the key columns that a row can work out for itself, how it does
 * @param isPlain whether the bag's tuples just list columns of the input
 */
record GroupBag(Column column, Expr.Collect bag, Map<Column, Expr> keys, boolean isPlain) {
  static List<GroupBag> all(Graph graph) {
    List<GroupBag> bags = new ArrayList<>();
    for (Plan node : graph.nodes()) {
      if (node instanceof Cogroup cogroup) {
        for (Cogroup.Input group : cogroup.groups()) {
          for (Assignment part : group.parts()) {
            GroupBag bag = of(graph, cogroup, group, part);
            if (bag != null) {
              bags.add(bag);
            }
          }
        }
      }
    }
    return bags;
  }

  private static @Nullable GroupBag of(
      Graph graph, Cogroup cogroup, Cogroup.Input group, Assignment part) {
    if (!(part.value() instanceof Expr.Collect bag)
        || !Nested.isRowWise(bag.rows())
        || !Exprs.isPure(bag)) {
      return null;
    }
    Map<Column, Expr> keys = new HashMap<>();
    for (int i = 0; i < group.keys().size(); i++) {
      Column key = cogroup.keys().get(i);
      Expr value = group.keys().get(i);
      if (graph.isExactKey(value)
          && Types.areAlike(key.type(), value.type())
          && Exprs.areCheapToRepeat(List.of(value))) {
        keys.put(key, value);
      }
    }
    boolean isPlain = bag.rows() instanceof Plan.Unit && Tuples.isPlain(bag.row());
    return new GroupBag(part.column(), bag, keys, isPlain);
  }

  /** All that reads the bag; nothing if one of those is not a nested plan that starts with it. */
  List<BagReader> readers(Uses uses) {
    List<BagReader> readers = new ArrayList<>();
    for (Object reader : uses.readers(column)) {
      Nested nested = reader instanceof Plan.Unnest unnest ? uses.startedBy(unnest) : null;
      if (nested == null) {
        return List.of();
      }
      readers.add(new BagReader(this, nested));
    }
    return readers;
  }

  /** A plan over the group's rows, and a copier of what would have read the bag into a row. */
  record Start(Plan rows, Copier copier) {}

  Start start(Plan.Unnest scan) {
    Plan rows = new Plan.Unit(scan.origin());
    Copier copier;
    if (isPlain) {
      copier = new Copier(expression -> member(expression, scan));
      copier.replace(scan.row(), bag.row());
    } else {
      Column row = new Column(scan.row().toString(), scan.row().type());
      rows = Fusion.splice(bag, new Plan.Unnest(scan.origin(), rows, bag, row, false));
      copier = new Copier();
      copier.replace(scan.row(), row.ref());
    }
    keys.forEach(copier::replace);
    return new Start(rows, copier);
  }

  /** Resolved at once, so that many readers of a wide bag do not each copy all its members. */
  private @Nullable Expr member(Expr expression, Plan.Unnest scan) {
    if (expression instanceof Expr.TupleGet get
        && Exprs.column(get.tuple()) == scan.row()
        && bag.row() instanceof Expr.MakeTuple tuple) {
      Expr member = Tuples.member(tuple, get.index(), get.type());
      return member == null ? null : Types.retype(member, get.type(), scan.origin().span());
    }
    return null;
  }
}
