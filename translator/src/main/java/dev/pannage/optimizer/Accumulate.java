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

/**
 * Moves what reads a group's bag into the Cogroup, where it runs on each row before the exchange.
 *
 * <p>Reductions, DISTINCT and the first rows of an order need no bag, and any number of them can
 * move. One more reader may need rows: it gets a bag of just those that it keeps. With two such, or
 * with a reader of the whole bag, the bag is sent anyway and nothing else should be.
 */
final class Accumulate implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Moves moves = new Moves();
    for (GroupBag bag : GroupBag.all(graph)) {
      List<BagReader> readers = bag.readers(graph.uses());
      int needingRows = 0;
      for (BagReader reader : readers) {
        needingRows += reader.accumulates() ? 0 : 1;
      }
      if (readers.size() == 1 ? readers.get(0).gainsAlone() : needingRows <= 1) {
        moves.add(bag, readers);
      }
    }
    return moves.parts.isEmpty() ? graph : Rewriter.apply(graph, moves);
  }

  private static final class Moves implements Rule {
    private final Map<Column, List<Assignment>> parts = new HashMap<>();

    /** What is left of each reader, by the row that it read the bag into. */
    private final Map<Column, Expr> remainders = new HashMap<>();

    void add(GroupBag bag, List<BagReader> readers) {
      for (BagReader reader : readers) {
        BagReader.Split split = reader.split();
        parts.computeIfAbsent(bag.column(), column -> new ArrayList<>()).add(split.part());
        remainders.put(reader.row(), split.remainder());
      }
    }

    /** The bag stays until it is found dead, since a remainder may hold a reader of its own. */
    @Override
    public Plan node(Plan node, RuleContext context) {
      if (!(node instanceof Cogroup)) {
        return node;
      }
      return Nodes.replaceAssignments(
          node,
          part -> {
            List<Assignment> all = new ArrayList<>(List.of(part));
            all.addAll(parts.getOrDefault(part.column(), List.of()));
            return all;
          });
    }

    @Override
    public Expr expression(Expr expression, RuleContext context) {
      Nested nested = Nested.of(expression);
      List<Plan> steps = nested == null ? List.of() : Nested.steps(nested.rows());
      return !steps.isEmpty() && steps.get(0) instanceof Plan.Unnest scan
          ? remainders.getOrDefault(scan.row(), expression)
          : expression;
    }
  }
}
