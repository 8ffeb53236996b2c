package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Leaves out of a group's bag the rows that all its readers start by dropping. */
final class FilterIntoBag implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Moves moves = new Moves();
    for (GroupBag bag : GroupBag.all(graph)) {
      List<BagReader> readers = bag.isPlain() ? bag.readers(graph.uses()) : List.of();
      Expr filtered = sharedFilter(bag, readers);
      if (filtered != null) {
        moves.bags.put(bag.column(), filtered);
        readers.forEach(reader -> moves.rowsToFilter.add(reader.row()));
      }
    }
    return moves.bags.isEmpty() ? graph : Rewriter.apply(graph, moves);
  }

  private static @Nullable Expr sharedFilter(GroupBag bag, List<BagReader> readers) {
    ValueNumbers numbers = new ValueNumbers();
    Expr shared = null;
    for (BagReader reader : readers) {
      Plan rows = reader.throughFirstFilter();
      if (rows == null) {
        return null;
      }
      Expr filtered = new Expr.Collect(rows, bag.bag().row(), bag.bag().type());
      if (shared != null && numbers.of(shared) != numbers.of(filtered)) {
        return null;
      }
      shared = filtered;
    }
    return shared;
  }

  private static final class Moves implements Rule {
    private final Map<Column, Expr> bags = new HashMap<>();

    /** The rows of the readers whose first Filter is still to be removed. */
    private final Set<Column> rowsToFilter = new HashSet<>();

    @Override
    public Plan node(Plan node, RuleContext context) {
      if (node instanceof Plan.Filter filter) {
        Plan source = filter.input();
        while (source instanceof Plan.Compute compute) {
          source = compute.input();
        }
        boolean moved = source instanceof Plan.Unnest scan && rowsToFilter.remove(scan.row());
        return moved ? filter.input() : filter;
      }
      return Nodes.replaceAssignments(
          node,
          part -> {
            Expr filtered = bags.get(part.column());
            return List.of(filtered == null ? part : new Assignment(part.column(), filtered));
          });
    }
  }
}
