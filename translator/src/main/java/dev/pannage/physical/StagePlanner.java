package dev.pannage.physical;

import static dev.pannage.physical.Stage.MAX_BRANCHES;
import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Join;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.PlanVisitor;
import dev.pannage.plan.PythonStep;
import dev.pannage.plan.Store;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Cuts a plan into stages at its exchanges. Each node is placed at one step of a pipeline or, after
 * a Union, at one for each branch, so that a Union costs no exchange.
 */
public final class StagePlanner implements PlanVisitor<List<Step>> {
  private final Layout layout;
  private final Demand demand;
  private final EarlyAggregation early;
  private final IdentityHashMap<Store, Edge> results = new IdentityHashMap<>();

  public StagePlanner(
      List<Store> stores, Parallelism parallelism, ToLongFunction<Plan.Load> inputBytes) {
    List<Plan> nodes = Walk.nodes(stores);
    layout = new Layout(nodes, parallelism, inputBytes);
    demand = layout.demand;
    early = new EarlyAggregation(nodes);
    nodes.forEach(node -> layout.place(node, early.remainder(node).accept(this)));
  }

  /** The stages, each after those that feed it. */
  public List<Stage> stages() {
    return layout.stages();
  }

  /** The steps that together give all of a node's rows. */
  public List<Step> steps(Plan node) {
    return layout.steps(node);
  }

  /** The output that carries a STORE's or a DUMP's lines. */
  public Edge result(Store store) {
    return requireNonNull(results.get(store));
  }

  @Override
  public List<Step> unit(Plan.Unit unit) {
    throw new IllegalStateException("a Unit outside a nested plan");
  }

  @Override
  public List<Step> load(Plan.Load load) {
    int tasks = layout.tasksOfScan(load);
    return List.of(layout.newStage(load, tasks, new Head.Scan(load), List.of()).root);
  }

  @Override
  public List<Step> filter(Plan.Filter filter) {
    return Step.allThen(steps(filter.input()), filter);
  }

  @Override
  public List<Step> compute(Plan.Compute compute) {
    if (PythonStep.of(compute) == null) {
      return Step.allThen(steps(compute.input()), compute);
    }
    List<Column> passed = demand.columnsPassed(compute.input(), compute);
    return steps(compute.input()).stream()
        .map(step -> step.throughPython(compute, passed))
        .toList();
  }

  @Override
  public List<Step> pipe(Pipe pipe) {
    return List.of(layout.single(pipe.input()).through(pipe));
  }

  @Override
  public List<Step> unnest(Plan.Unnest unnest) {
    return Step.allThen(steps(unnest.input()), unnest);
  }

  @Override
  public List<Step> limit(Plan.Limit limit) {
    List<Step> limited = Step.allThen(steps(limit.input()), limit);
    if (limited.size() == 1 && limited.get(0).stage().parallelism == 1) {
      return limited;
    }
    return Step.allThen(
        List.of(layout.gather(limit, limited, demand.columns(limit.input()), 1)), limit);
  }

  @Override
  public List<Step> union(Union union) {
    List<Step> branches = new ArrayList<>();
    for (Union.Branch branch : union.branches()) {
      List<Assignment> renamed = union.renamed(branch);
      steps(branch.plan()).forEach(step -> branches.add(step.then(union, renamed)));
    }
    return layout.isSmallRun || branches.size() > MAX_BRANCHES
        ? List.of(
            layout.gather(
                union, branches, demand.columns(union), layout.tasks(Plan.DEFAULT_PARALLEL)))
        : branches;
  }

  @Override
  public List<Step> order(Plan.Order order) {
    return List.of(new SortPlanner(layout).order(order));
  }

  @Override
  public List<Step> rank(Plan.Rank rank) {
    return List.of(new SortPlanner(layout).rank(rank));
  }

  @Override
  public List<Step> distinct(Plan.Distinct distinct) {
    return cogroup(distinct.asCogroup());
  }

  @Override
  public List<Step> cogroup(Cogroup cogroup) {
    int tasks = cogroup.keys().isEmpty() ? 1 : layout.tasks(cogroup.parallel());
    List<Edge> edges = new ArrayList<>();
    for (int input = 0; input < cogroup.groups().size(); input++) {
      for (Step step : steps(cogroup.groups().get(input).plan())) {
        Edge edge = step.stage().newOutput(Edge.Route.HASH, tasks);
        edges.add(edge);
        step.exits.add(new Exit.ToGroup(cogroup, input, edges.size(), edge));
      }
    }
    Pipeline pipeline =
        new Pipeline(
            layout.newStage(tasks), cogroup.origin(), new Head.Grouped(cogroup, layout.isSmallRun));
    pipeline.addPorts(edges);
    return List.of(pipeline.root);
  }

  @Override
  public List<Step> join(Join join) {
    return List.of(new JoinPlanner(layout, early).join(join));
  }

  @Override
  public List<Step> scalar(Plan.Scalar scalar) {
    Step input = layout.single(scalar.input());
    int tasks = input.stage().parallelism;
    Plan values = new Plan.Compute(scalar.origin(), scalar.relation(), scalar.values());
    List<Edge> row =
        Step.allThen(steps(scalar.relation()), values).stream()
            .map(step -> step.send(scalar.defines(), Edge.Route.BROADCAST, tasks))
            .toList();
    if (!input.stage().canRead(row.stream().map(Edge::from).toList())) {
      List<Column> passed = demand.columnsPassed(scalar.input(), scalar);
      input =
          layout.newStage(
                  scalar,
                  tasks,
                  new Head.Rows(passed),
                  List.of(input.send(passed, Edge.Route.FORWARD, tasks)))
              .root;
    }
    Step step = input.then(scalar);
    step.stage().scalars.put(step, new Port(row));
    return List.of(step);
  }

  @Override
  public List<Step> store(Store store) {
    Step input = layout.single(store.input());
    Edge lines = input.stage().newOutput(Edge.Route.FORWARD, input.stage().parallelism);
    input.exits.add(new Exit.Print(store, lines));
    results.put(store, lines);
    return List.of();
  }
}
