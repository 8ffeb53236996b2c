package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Splits conditions at AND, and moves each part towards the input for as long as it means the same.
 * Only pure conditions move, none passes one that can fail, and none enters a node that has other
 * readers. Limit, Rank and Pipe depend on the rows that would be dropped, so nothing passes those.
 */
final class PushFilters implements Pass {
  @Override
  public Graph apply(Graph graph) {
    return graph.atEveryLevel(PushFilters::push);
  }

  private static Graph push(Graph graph) {
    IdentityHashMap<Plan, Stop> stops = new IdentityHashMap<>();
    IdentityHashMap<Plan, List<Conjunct>> arriving = new IdentityHashMap<>();
    for (Plan node : graph.nodesFromRoots()) {
      Stop stop = new Stop(node);
      stop.route(arriving.getOrDefault(node, List.of()), graph);
      stops.put(node, stop);
      for (int i = 0; i < stop.passed.size(); i++) {
        Plan input = node.inputs().get(i);
        if (!graph.isShared(input)) {
          arriving.put(input, stop.passed.set(i, List.of()));
        }
      }
    }
    return graph.rebuild((node, inputs) -> requireNonNull(stops.get(node)).build(inputs));
  }

  /** What becomes of the conditions that reach one node. */
  private static final class Stop {
    private final List<Conjunct> kept = new ArrayList<>();
    private final List<List<Conjunct>> passed = new ArrayList<>();
    private Plan node;

    Stop(Plan node) {
      this.node = node;
      node.inputs().forEach(input -> passed.add(new ArrayList<>()));
    }

    Plan build(UnaryOperator<Plan> inputs) {
      List<Plan> filtered = new ArrayList<>();
      for (Plan input : node.inputs()) {
        filtered.add(Conjunct.filter(inputs.apply(input), passed.get(filtered.size())));
      }
      return Conjunct.filter(
          node instanceof Plan.Filter ? filtered.get(0) : Nodes.withInputs(node, filtered), kept);
    }

    void route(List<Conjunct> conjuncts, Graph graph) {
      if (node instanceof Plan.Filter filter) {
        passFilter(filter, conjuncts);
      } else if (conjuncts.isEmpty()) {
        return;
      } else if (node instanceof Join) {
        conjuncts.forEach(this::passJoin);
      } else if (node instanceof Union
          || node instanceof Cogroup
          || node instanceof Plan.Distinct) {
        passToEveryInput(conjuncts, valuesByInput(graph));
      } else if (Nodes.isRowWise(node)
          || node instanceof Plan.Scalar
          || (node instanceof Plan.Order order && order.limit() == Plan.Order.UNLIMITED)) {
        Set<Column> own = new HashSet<>(node.defines());
        for (Conjunct conjunct : conjuncts) {
          (Collections.disjoint(own, conjunct.reads()) ? passed.get(0) : kept).add(conjunct);
        }
      } else {
        kept.addAll(conjuncts);
      }
    }

    private void passFilter(Plan.Filter filter, List<Conjunct> later) {
      boolean blocked = false;
      for (Conjunct own : Conjunct.of(filter)) {
        blocked |= Exprs.canFail(own.test());
        (blocked || !Exprs.isPure(own.test()) ? kept : passed.get(0)).add(own);
      }
      (blocked ? kept : passed.get(0)).addAll(later);
    }

    /** Where one side's rows are padded with nulls, dropping rows of that side adds padded ones. */
    private void passJoin(Conjunct conjunct) {
      Join join = (Join) node;
      List<Join.Side> sides = new ArrayList<>(List.of(join.left(), join.right()));
      for (int i = 0; i < 2; i++) {
        Join.Side other = sides.get(1 - i);
        Conjunct moved = conjunct.inTermsOf(Conjunct.values(sides.get(i).outputs()));
        if (moved != null && (!other.preserved() || Nulls.rejectsNulls(conjunct.test()))) {
          passed.get(i).add(moved);
          sides.set(1 - i, new Join.Side(other.plan(), other.keys(), other.outputs(), false));
          node = Nodes.withSides(join, sides.get(0), sides.get(1));
          return;
        }
      }
      kept.add(conjunct);
    }

    private void passToEveryInput(List<Conjunct> conjuncts, List<Map<Column, Expr>> values) {
      for (Conjunct conjunct : conjuncts) {
        List<Conjunct> moved =
            values.stream().map(conjunct::inTermsOf).filter(Objects::nonNull).toList();
        if (moved.size() < values.size()) {
          kept.add(conjunct);
          continue;
        }
        for (int i = 0; i < moved.size(); i++) {
          passed.get(i).add(moved.get(i));
        }
      }
    }

    /** For a Union, a Cogroup or a Distinct: the columns that each input row has a value for. */
    private List<Map<Column, Expr>> valuesByInput(Graph graph) {
      List<Column> columns = node instanceof Cogroup cogroup ? cogroup.keys() : node.defines();
      List<Map<Column, Expr>> byInput = new ArrayList<>();
      for (List<Expr> expressions : Nodes.expressionsByInput(node)) {
        Map<Column, Expr> values = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
          if (node instanceof Union || graph.isExactKey(expressions.get(i))) {
            values.put(columns.get(i), expressions.get(i));
          }
        }
        byInput.add(values);
      }
      return byInput;
    }
  }
}
