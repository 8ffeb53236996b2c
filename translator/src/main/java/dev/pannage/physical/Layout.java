package dev.pannage.physical;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Column;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** The stages of a job while it is planned, and the steps at which each node's rows are. */
final class Layout {
  final Demand demand;
  final Sizes sizes;
  final boolean isSmallRun;
  private final Parallelism parallelism;
  private final List<Stage> stages = new ArrayList<>();
  private final IdentityHashMap<Plan, List<Step>> placed = new IdentityHashMap<>();

  /** The nodes come after their inputs. */
  Layout(List<Plan> nodes, Parallelism parallelism, ToLongFunction<Plan.Load> inputBytes) {
    this.parallelism = parallelism;
    demand = new Demand(nodes);
    sizes = new Sizes(nodes, inputBytes);
    isSmallRun =
        nodes.stream().filter(Plan.Load.class::isInstance).mapToDouble(sizes::of).sum()
            < parallelism.smallBytes();
  }

  /** The stages, each after those that feed it. */
  List<Stage> stages() {
    Set<Stage> ordered = new LinkedHashSet<>();
    stages.forEach(stage -> stage.addWithInputs(ordered));
    return List.copyOf(ordered);
  }

  void place(Plan node, List<Step> steps) {
    placed.put(node, steps);
  }

  /** The steps that together give all of a node's rows. */
  List<Step> steps(Plan node) {
    return requireNonNull(placed.get(node));
  }

  /** One step that gives all of a node's rows, which takes an exchange after a Union. */
  Step single(Plan node) {
    if (steps(node).size() > 1) {
      place(
          node,
          List.of(gather(node, steps(node), demand.columns(node), tasks(Plan.DEFAULT_PARALLEL))));
    }
    return steps(node).get(0);
  }

  Step gather(Plan node, List<Step> steps, List<Column> columns, int tasks) {
    if (isSmallRun && steps.size() > Stage.MAX_BRANCHES) {
      // In two rounds, each edge still has a port of its own, and so its place in the order.
      List<Step> gathered = new ArrayList<>();
      for (int from = 0; from < steps.size(); from += Stage.MAX_BRANCHES) {
        int to = Math.min(steps.size(), from + Stage.MAX_BRANCHES);
        gathered.add(gather(node, steps.subList(from, to), columns, tasks));
      }
      return gather(node, gathered, columns, tasks);
    }
    Pipeline pipeline = new Pipeline(newStage(tasks), node.origin(), new Head.Rows(columns));
    pipeline.addPorts(
        steps.stream().map(step -> step.send(columns, Edge.Route.REBALANCE, tasks)).toList());
    return pipeline.root;
  }

  int tasks(int parallelClause) {
    return parallelism.ofExchange(parallelClause, isSmallRun);
  }

  int tasksOfScan(Plan.Load load) {
    return demand.isRankedAfterCommand(load) ? 1 : parallelism.ofScan(sizes.of(load));
  }

  Stage newStage(int tasks) {
    Stage stage = new Stage(tasks);
    stages.add(stage);
    return stage;
  }

  Pipeline newStage(Plan node, int tasks, Head head, List<Edge> rows) {
    Pipeline pipeline = new Pipeline(newStage(tasks), node.origin(), head);
    pipeline.main.add(new Port(rows));
    return pipeline;
  }
}
