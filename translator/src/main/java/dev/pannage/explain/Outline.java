package dev.pannage.explain;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.data.Messages;
import dev.pannage.physical.Exchanges;
import dev.pannage.physical.Exit;
import dev.pannage.physical.Parallelism;
import dev.pannage.physical.Pipeline;
import dev.pannage.physical.Port;
import dev.pannage.physical.Stage;
import dev.pannage.physical.StagePlanner;
import dev.pannage.physical.Step;
import dev.pannage.plan.Column;
import dev.pannage.plan.DeepStack;
import dev.pannage.plan.Derivation;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import dev.pannage.streaming.StreamPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The stages of one job, each as a tree of boxes that say what it does in the script's terms. */
public final class Outline {
  /** What an input that is not there yet is planned as. */
  private static final long UNKNOWN_BYTES = 1L << 40;

  final List<Stage> stages;

  private final Statements statements;
  private final Columns columns;
  private final ScriptTerms terms;
  private final Exchanges exchanges;
  private final Heads heads;
  private final Sends sends;
  private final @Nullable StreamTerms stream;
  private final Map<Stage, Box> trees = new HashMap<>();
  private final Set<Origin> shown = new HashSet<>();

  /** Where the next line goes: to the box, unless the rows have just parted ways. */
  private record Place(@Nullable Box box, boolean isBranch) {}

  private Outline(
      List<Store> bound,
      List<Store> plan,
      @Nullable StreamPlan streamPlan,
      Map<Column, Column> replaced,
      Parallelism parallelism,
      Places places) {
    List<Plan> nodes = Walk.nodes(plan);
    IdentityHashMap<Plan.Load, Long> sizes = new IdentityHashMap<>();
    nodes.stream()
        .filter(node -> streamPlan == null || !streamPlan.isEndless(node))
        .forEach(node -> measure(node, sizes));
    ToLongFunction<Plan.Load> bytes = load -> sizes.getOrDefault(load, UNKNOWN_BYTES);
    stream = streamPlan == null ? null : new StreamTerms(streamPlan, parallelism, bytes);
    stages = stream == null ? new StagePlanner(plan, parallelism, bytes).stages() : stream.stages();
    statements = new Statements(bound);
    columns = new Columns(statements.relations, nodes, replaced);
    terms = new ScriptTerms(columns);
    exchanges = new Exchanges(stages);
    StageNames names = new StageNames(stages, exchanges);
    sends = new Sends(terms, names, places);
    heads = new Heads(terms, names, new Scans(nodes, sizes, columns, terms, places), sends, stream);
    stages.forEach(stage -> trees.put(stage, add(stage.pipelines.get(0), new Place(null, false))));
  }

  /**
   * Takes a job's roots before and after the optimizer, and the columns that it has put in place of
   * their copies. It reads sizes, and no data.
   */
  public static Outline of(
      List<Store> bound,
      List<Store> plan,
      Map<Column, Column> replaced,
      Parallelism parallelism,
      Places places) {
    return DeepStack.call(() -> new Outline(bound, plan, null, replaced, parallelism, places));
  }

  /** The same for a job that runs on streams. */
  public static Outline ofStream(
      List<Store> bound,
      StreamPlan plan,
      Map<Column, Column> replaced,
      Parallelism parallelism,
      Places places) {
    return DeepStack.call(
        () -> new Outline(bound, plan.roots(), plan, replaced, parallelism, places));
  }

  private static void measure(Plan node, IdentityHashMap<Plan.Load, Long> sizes) {
    try {
      if (node instanceof Plan.Load load) {
        sizes.put(load, load.source().size());
      }
    } catch (DataException missing) {
      // A plan is of use before its inputs exist, and says which do not.
    }
  }

  Box tree(Stage stage) {
    return requireNonNull(trees.get(stage));
  }

  /** Such as {@code Stage 2, 4 tasks}. */
  String title(int index) {
    Stage stage = stages.get(index);
    return "Stage "
        + (index + 1)
        + ", "
        + (stream == null ? Messages.counted(stage.parallelism, "task") : stream.title(stage));
  }

  /** A sentence that names the statements which have no box; empty if all have one. */
  String merged() {
    StringJoiner text = new StringJoiner(", ", "Merged into other steps: ", "").setEmptyValue("");
    statements.relations.stream()
        .map(Derivation::origin)
        .filter(origin -> !shown.contains(origin))
        .forEach(origin -> text.add(origin.toString()));
    return text.toString();
  }

  private Box open(Origin origin, Place place) {
    Origin statement = statements.of(origin);
    Box last = place.box;
    if (last != null && !place.isBranch && last.statement.equals(statement)) {
      return last;
    }
    Box box = new Box(statement);
    shown.add(statement);
    if (last != null) {
      last.next.add(box);
    }
    return box;
  }

  private Box add(Pipeline pipeline, Place place) {
    Box box = open(pipeline.origin, place);
    box.received.addAll(pipeline.side.edges());
    pipeline.main.forEach(port -> box.received.addAll(port.edges()));
    heads.describe(pipeline, box);
    addAfter(pipeline.root, pipeline.stage, new Place(box, false));
    return box;
  }

  private void addAfter(Step step, Stage stage, Place reached) {
    Place place = step.exits.size() + step.next.size() > 1 ? new Place(reached.box, true) : reached;
    for (Exit exit : step.exits) {
      Box box = open(exchanges.purpose(exit), place);
      sends.describe(exit, box);
      if (exit.to() instanceof Pipeline later) {
        add(later, new Place(box, false));
      }
    }
    for (Step next : step.next) {
      addAfter(next, stage, describe(next, stage, place));
    }
  }

  private Place describe(Step step, Stage stage, Place place) {
    Plan node = requireNonNull(step.node);
    List<String> details = new ArrayList<>(details(node, stage));
    if (node instanceof Plan.Limit && step == stage.limitOfScan()) {
      details.add("then stop reading");
    }
    if (node instanceof Plan.Compute && details.isEmpty()) {
      return place;
    }
    Box box = open(node.origin(), place);
    details.forEach(box::detail);
    Port scalar = stage.scalars.get(step);
    if (scalar != null) {
      box.received.addAll(scalar.edges());
      heads.describeScalar(node, scalar, box);
    }
    return new Place(box, false);
  }

  private List<String> details(Plan node, Stage stage) {
    if (node instanceof Plan.Compute compute) {
      return compute.assignments().stream()
          .filter(each -> columns.isField(each.column()) && !terms.isParsed(each))
          .filter(each -> !(each.value() instanceof Expr.Ref))
          .map(each -> "compute " + terms.assignment(each))
          .toList();
    } else if (node instanceof Plan.Filter filter) {
      String own = stream == null ? null : stream.test(filter, stage, terms);
      return List.of(own != null ? own : test(filter));
    } else if (node instanceof Plan.Unnest unnest) {
      return List.of("flatten " + terms.print(unnest.bag()));
    } else if (node instanceof Plan.Limit limit) {
      return List.of(
          "keep the first "
              + terms.print(limit.count())
              + (stage.parallelism > 1 ? " of each task" : ""));
    }
    return node instanceof Plan.Rank ? List.of("number the rows") : List.of();
  }

  private String test(Plan.Filter filter) {
    Origin origin = filter.origin();
    if (origin.verb().equals("SPLIT") && origin.alias() == null) {
      return "count the rows that no branch takes";
    }
    if (filter.isAssertion()
        && filter.condition() instanceof Expr.Logic either
        && !either.isAnd()) {
      List<Expr> conditions = either.terms().subList(0, either.terms().size() - 1);
      return "fail unless "
          + terms.print(
              conditions.size() == 1 ? conditions.get(0) : new Expr.Logic(false, conditions));
    }
    return "keep where " + terms.print(filter.condition());
  }
}
