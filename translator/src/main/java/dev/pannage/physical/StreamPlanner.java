package dev.pannage.physical;

import static java.util.Objects.requireNonNull;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.PythonStep;
import dev.pannage.plan.Store;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import dev.pannage.streaming.StreamCalls;
import dev.pannage.streaming.StreamPlan;
import dev.pannage.streaming.Windowed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the plan of a stream into stages. Only a windowed statement starts a new one, so a row is
 * still in the stage of its LOAD when it turns out to be late. Tables are planned as a batch.
 */
public final class StreamPlanner {
  private static final int MAX_COPIES = 1024;

  /** Flink allows an operator 64 inputs. */
  private static final int MAX_PORTS = 60;

  private final StreamPlan plan;
  private final Parallelism parallelism;
  private final Demand demand;
  private final List<Stage> stages = new ArrayList<>();
  private final IdentityHashMap<Plan, List<Step>> placed = new IdentityHashMap<>();
  private final IdentityHashMap<Store, Edge> results = new IdentityHashMap<>();
  private final Map<Edge, Integer> gates = new HashMap<>();
  private final Map<Stage, Windowed> statements = new HashMap<>();
  private final List<Table> tables = new ArrayList<>();

  /** A bounded relation, as a root of its own, and how its rows are to reach a port. */
  private record Table(Store root, Function<Edge, Exit> exit, Port port, Stage reader) {}

  public StreamPlanner(
      StreamPlan plan, Parallelism parallelism, ToLongFunction<Plan.Load> inputBytes) {
    this.plan = plan;
    this.parallelism = parallelism;
    List<Plan> nodes = Walk.nodes(plan.roots());
    demand = new Demand(nodes);
    nodes.stream().filter(plan::isStream).forEach(node -> placed.put(node, place(node)));
    planTables(inputBytes);
  }

  /** The stages that are Flink's operators, each after those that feed it. */
  public List<Stage> stages() {
    return stages;
  }

  /** The stages of the tables that these read, each after those that feed it, and then these. */
  public static List<Stage> withTables(List<Stage> readers) {
    Set<Stage> ordered = new LinkedHashSet<>();
    readers.forEach(stage -> stage.addWithInputs(ordered));
    return List.copyOf(ordered);
  }

  /** The output that carries a STORE's or a DUMP's lines. */
  public Edge result(Store store) {
    return requireNonNull(results.get(store));
  }

  /** The gate before an edge that leads to windows; null for any other edge. */
  public @Nullable Integer gate(Edge edge) {
    return gates.get(edge);
  }

  /** The statement whose windows a stage holds; null if it holds none. */
  public @Nullable Windowed statement(Stage stage) {
    return statements.get(stage);
  }

  private List<Step> place(Plan node) {
    if (node instanceof Plan.Load load) {
      return List.of(newStage(load, Plan.DEFAULT_PARALLEL, new Head.Scan(load), List.of()).root);
    } else if (node instanceof Union union) {
      return union(union);
    } else if (node instanceof Plan.Distinct distinct) {
      return cogroup(distinct.asCogroup());
    } else if (node instanceof Cogroup cogroup) {
      return cogroup(cogroup);
    } else if (node instanceof Join join) {
      return join(join);
    } else if (node instanceof Store store) {
      return store(store);
    }
    return steps(node.inputs().get(0)).stream().map(step -> follow(step, node)).toList();
  }

  private Step follow(Step input, Plan node) {
    if (node instanceof Pipe pipe) {
      return input.through(pipe);
    }
    if (node instanceof Plan.Compute compute && PythonStep.of(compute) != null) {
      return input.throughPython(compute, demand.columnsPassed(compute.input(), compute));
    }
    Step step = input.then(node);
    if (node instanceof Plan.Scalar scalar) {
      Port port = new Port(new ArrayList<>());
      step.stage().scalars.put(step, port);
      Plan values = new Plan.Compute(scalar.origin(), scalar.relation(), scalar.values());
      Store root = root(scalar, values, scalar.defines().stream().map(Column::ref).toList());
      tables.add(
          new Table(root, edge -> new Exit.Plain(scalar.defines(), edge), port, step.stage()));
    }
    return step;
  }

  private List<Step> union(Union union) {
    List<Step> branches = new ArrayList<>();
    for (Union.Branch branch : union.branches()) {
      steps(branch.plan()).forEach(step -> branches.add(step.then(union, union.renamed(branch))));
    }
    if (branches.size() > MAX_COPIES) {
      throw Diagnostic.error(
              ErrorCode.TOO_COMPLEX,
              union.origin().span(),
              "rows of a stream reach this UNION in more than %d ways",
              MAX_COPIES)
          .toException();
    }
    return branches;
  }

  private List<Step> cogroup(Cogroup cogroup) {
    List<Edge> edges = new ArrayList<>();
    for (int number = 0; number < cogroup.groups().size(); number++) {
      Cogroup.Input input = cogroup.groups().get(number);
      for (Step step : steps(input.plan())) {
        Edge edge = toWindows(step, input.keys(), cogroup.parallel());
        edges.add(edge);
        step.exits.add(new Exit.ToGroup(cogroup, number, edges.size(), edge));
      }
    }
    return windows(cogroup, cogroup.parallel(), new Head.Grouped(cogroup, false), edges);
  }

  private List<Step> join(Join join) {
    boolean rightBuilds = !plan.isStream(join.right().plan()) || plan.isStream(join.left().plan());
    Join.Side build = rightBuilds ? join.right() : join.left();
    Join.Side probe = rightBuilds ? join.left() : join.right();
    Head head =
        new Head.Joined(
            Assignment.columns(build.outputs()),
            Assignment.columns(probe.outputs()),
            build.preserved(),
            probe.preserved(),
            false);
    if (!plan.isStream(build.plan())) {
      return steps(probe.plan()).stream()
          .map(step -> lookUp(join, build, probe, head, step))
          .toList();
    }
    List<Edge> edges = new ArrayList<>();
    for (boolean builds : List.of(false, true)) {
      Join.Side side = builds ? build : probe;
      for (Step step : steps(side.plan())) {
        Edge edge = toWindows(step, side.keys(), join.parallel());
        edges.add(edge);
        step.exits.add(new Exit.ToJoin(side, builds, false, edge, null));
      }
    }
    return windows(join, join.parallel(), head, edges);
  }

  private Step lookUp(Join join, Join.Side table, Join.Side stream, Head head, Step input) {
    Pipeline pipeline = new Pipeline(input.stage(), join.origin(), head);
    input.exits.add(new Exit.ToJoin(stream, false, false, pipeline, null));
    List<Expr> read = new ArrayList<>(table.keys());
    read.addAll(Assignment.values(table.outputs()));
    tables.add(
        new Table(
            root(join, table.plan(), read),
            edge -> new Exit.ToJoin(table, true, false, edge, null),
            pipeline.side,
            input.stage()));
    return pipeline.root;
  }

  private static Store root(Plan reader, Plan table, List<Expr> read) {
    return new Store(reader.origin(), table, Expr.MakeTuple.of(read), null);
  }

  /** Plans the tables as DUMPs, and then sends their rows to the stream's stages instead. */
  private void planTables(ToLongFunction<Plan.Load> inputBytes) {
    List<Store> roots = tables.stream().map(Table::root).toList();
    StagePlanner batch =
        new StagePlanner(roots, new Parallelism(1, 0, parallelism.smallBytes()), inputBytes);
    for (Table table : tables) {
      Edge lines = batch.result(table.root);
      Edge rows =
          new Edge(lines.from(), lines.output(), Edge.Route.BROADCAST, table.reader.parallelism);
      lines.from().outputs.set(lines.output(), rows);
      for (Step step : batch.steps(table.root.input())) {
        step.exits.replaceAll(exit -> exit.to().equals(lines) ? table.exit.apply(rows) : exit);
      }
      table.port.edges().add(rows);
    }
  }

  private List<Step> store(Store store) {
    List<Step> inputs = steps(store.input());
    Step input = inputs.get(0);
    if (inputs.size() > 1) {
      List<Column> read = demand.columns(store.input());
      int tasks = tasks(Plan.DEFAULT_PARALLEL);
      List<Edge> edges =
          inputs.stream().map(step -> step.send(read, Edge.Route.REBALANCE, tasks)).toList();
      input = newStage(store, Plan.DEFAULT_PARALLEL, new Head.Rows(read), List.of(edges)).root;
    }
    Edge lines = input.stage().newOutput(Edge.Route.FORWARD, input.stage().parallelism);
    input.exits.add(new Exit.Print(store, lines));
    results.put(store, lines);
    return List.of();
  }

  private Edge toWindows(Step step, List<Expr> keys, int parallel) {
    Edge edge = step.stage().newOutput(Edge.Route.HASH, tasks(parallel));
    gates.put(edge, StreamCalls.gateOf(keys).orElseThrow());
    return edge;
  }

  /** Each sender has a port of its own, so that its end is noticed. */
  private List<Step> windows(Plan node, int parallel, Head head, List<Edge> edges) {
    List<Stage> senders = edges.stream().map(Edge::from).distinct().toList();
    Map<Integer, List<Edge>> ports =
        edges.stream()
            .collect(
                Collectors.groupingBy(
                    edge -> senders.indexOf(edge.from()) % MAX_PORTS,
                    TreeMap::new,
                    Collectors.toList()));
    Pipeline pipeline = newStage(node, parallel, head, List.copyOf(ports.values()));
    statements.put(pipeline.stage, plan.statement(requireNonNull(gates.get(edges.get(0)))));
    return List.of(pipeline.root);
  }

  private Pipeline newStage(Plan node, int parallel, Head head, List<List<Edge>> ports) {
    Stage stage = new Stage(tasks(parallel));
    stage.isStream = true;
    stages.add(stage);
    Pipeline pipeline = new Pipeline(stage, node.origin(), head);
    ports.forEach(edges -> pipeline.main.add(new Port(edges)));
    if (ports.isEmpty()) {
      pipeline.main.add(new Port(List.of()));
    }
    return pipeline;
  }

  private int tasks(int parallelClause) {
    return parallelism.ofExchange(parallelClause, false);
  }

  private List<Step> steps(Plan node) {
    return requireNonNull(placed.get(node));
  }
}
