package dev.pannage.physical;

import dev.pannage.plan.Column;
import dev.pannage.plan.Plan;
import dev.pannage.plan.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Places ORDER and RANK. */
final class SortPlanner {
  private final Layout layout;

  SortPlanner(Layout layout) {
    this.layout = layout;
  }

  Step order(Plan.Order order) {
    boolean oneTask = layout.demand.isReadInOrder(order) || order.limit() != Plan.Order.UNLIMITED;
    List<Column> columns = layout.demand.columns(order);
    Stage stage = layout.newStage(oneTask ? 1 : layout.tasks(order.parallel()));
    Head head = new Head.Sorted(columns, order.limit());
    return sort(
        order, order.keys(), columns, order.limit(), new Pipeline(stage, order.origin(), head));
  }

  private Step sort(
      Plan node, List<SortKey> keys, List<Column> columns, long limit, Pipeline sorting) {
    int tasks = sorting.stage.parallelism;
    List<Edge> edges = new ArrayList<>();
    List<Edge> samples = new ArrayList<>();
    List<Pipeline> routers = new ArrayList<>();
    for (Step input : layout.steps(node.inputs().get(0))) {
      Stage from = input.stage();
      OptionalInt branch =
          node instanceof Plan.Rank ? OptionalInt.of(edges.size()) : OptionalInt.empty();
      if (tasks == 1) {
        Edge records = from.newOutput(Edge.Route.RANGE, 1);
        input.exits.add(new Exit.ToSort(keys, columns, limit, records, null, branch));
        edges.add(records);
        continue;
      }
      Edge records = from.newOutput(Edge.Route.FORWARD, from.parallelism);
      Edge sample = from.newOutput(Edge.Route.BROADCAST, from.parallelism);
      input.exits.add(new Exit.ToSort(keys, columns, limit, records, sample, branch));
      Stage routing = layout.newStage(from.parallelism);
      Edge ranged = routing.newOutput(Edge.Route.RANGE, tasks);
      Pipeline router = new Pipeline(routing, node.origin(), new Head.Ranged(ranged));
      router.main.add(new Port(List.of(records)));
      edges.add(ranged);
      samples.add(sample);
      routers.add(router);
    }
    routers.forEach(router -> router.side.edges().addAll(samples));
    sorting.main.add(new Port(edges));
    return sorting.root;
  }

  Step rank(Plan.Rank rank) {
    List<Column> columns = layout.demand.columnsPassed(rank.input(), rank);
    List<Column> ranked = Stream.concat(columns.stream(), Stream.of(rank.rank())).toList();
    if (rank.keys().isEmpty()) {
      Step input = layout.single(rank.input());
      Stage stage = input.stage();
      if (stage.parallelism == 1) {
        return input.then(rank);
      }
      Edge totals = stage.newOutput(Edge.Route.BROADCAST, stage.parallelism);
      Edge records = stage.newOutput(Edge.Route.FORWARD, stage.parallelism);
      input.exits.add(new Exit.Numbered(columns, records, totals));
      return renumber(rank, ranked, records, totals);
    }
    Stage stage =
        layout.newStage(layout.demand.isReadInOrder(rank) ? 1 : layout.tasks(rank.parallel()));
    Edge totals =
        stage.parallelism == 1 ? null : stage.newOutput(Edge.Route.BROADCAST, stage.parallelism);
    Pipeline ranking = new Pipeline(stage, rank.origin(), new Head.Ranked(columns, rank, totals));
    Step sorted = sort(rank, rank.keys(), columns, Plan.Order.UNLIMITED, ranking);
    return totals == null
        ? sorted
        : renumber(
            rank, ranked, sorted.send(ranked, Edge.Route.FORWARD, stage.parallelism), totals);
  }

  private Step renumber(Plan.Rank rank, List<Column> columns, Edge records, Edge totals) {
    Head head = new Head.Renumbered(columns, rank.rank());
    Pipeline pipeline = layout.newStage(rank, records.receivers(), head, List.of(records));
    pipeline.side.edges().add(totals);
    return pipeline.root;
  }
}
