package dev.pannage.streaming;

import static java.util.Objects.requireNonNull;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.Diagnostics;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.optimizer.Graph;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.PlanVisitor;
import dev.pannage.plan.Store;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Decides which relations are streams, finds their windows, and refuses what could never finish. It
 * rewrites the plan before the optimizer does, so none of this depends on the optimizer.
 *
 * <p>What an output reads is a stream, back to its LOADs. Only the bounded side of a join and the
 * relation of a scalar are not: these are tables, and stay as they are.
 */
final class Analysis implements PlanVisitor<Flow> {
  private final Set<String> aliases;
  private final Set<Plan> unbounded = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Plan, Flow> flows = new IdentityHashMap<>();
  private final IdentityHashMap<Plan, Feed> starts = new IdentityHashMap<>();
  private final IdentityHashMap<Plan, Join.Side> streamSides = new IdentityHashMap<>();
  private final List<Plan> tables = new ArrayList<>();
  private final Facts facts = new Facts();
  private final Names names;

  final WindowedStatements windowed;

  /** By the column of their rows, which the optimizer leaves alone. */
  final Map<Column, Feed> feeds = new LinkedHashMap<>();

  Analysis(Names names, Set<String> aliases) {
    this.names = names;
    this.aliases = aliases;
    windowed = new WindowedStatements(facts, names, this::trace);
  }

  static boolean isUnbounded(Plan node, Set<String> aliases) {
    return node instanceof Plan.Load
        && node.origin().alias() != null
        && aliases.contains(node.origin().alias());
  }

  /** The same roots with their gates; throws the refusals. */
  List<Store> rewrite(List<Store> roots) {
    for (Plan node : Walk.nodes(roots)) {
      if (isUnbounded(node, aliases) || node.inputs().stream().anyMatch(unbounded::contains)) {
        unbounded.add(node);
      }
    }
    List<Store> rewritten = new ArrayList<>();
    List<Diagnostic> refusals = new ArrayList<>();
    for (Store root : roots) {
      try {
        rewritten.add((Store) flow(root).plan());
      } catch (ScriptException refusal) {
        refusals.addAll(refusal.diagnostics());
      }
    }
    for (Plan node : Walk.nodes(tables)) {
      if (node instanceof Plan.Load load && feeds.containsKey(load.row())) {
        refusals.add(Refusals.readInTwoWays(load));
      }
    }
    if (!refusals.isEmpty()) {
      throw new ScriptException(Diagnostics.inOrder(refusals));
    }
    return new Graph(rewritten).rebuild(this::withClocks).roots();
  }

  /** Adds what the gates have turned out to need of each LOAD. */
  private Plan withClocks(Plan node, UnaryOperator<Plan> inputs) {
    Plan plan = node.map(inputs, UnaryOperator.identity());
    Feed feed = starts.get(node);
    if (feed != null && feed.isGated) {
      // The place must be asked for while the scanner is at the row.
      plan = StreamCalls.keep(node.origin(), plan, List.of(feed.place));
      for (Expr notice : feed.notices) {
        plan = new Plan.Filter(node.origin(), plan, notice);
      }
    }
    return plan;
  }

  private void trace(Plan input, Column time, Origin statement, int gate) {
    new EarlyTimes(
            starts,
            streamSides,
            facts::hopOf,
            (feed, early) -> feed.notices.add(StreamCalls.notice(statement, gate, early)))
        .trace(input, time);
  }

  private Flow flow(Plan node) {
    Flow flow = flows.get(node);
    if (flow == null) {
      flow = node.accept(this);
      flows.put(node, flow);
    }
    return flow;
  }

  private Flow rowWise(Plan node) {
    Flow input = flow(node.inputs().get(0));
    facts.in(input.isRaw());
    Walk.expressions(node).forEach(windowed.bagReaders::note);
    return input.then(node.map(any -> input.plan(), UnaryOperator.identity()));
  }

  private ScriptException refuse(Plan node, Diagnostic refusal) {
    return (unbounded.contains(node) ? refusal : Refusals.ofBounded(node.origin())).toException();
  }

  /** Runs the rewrite of a stateful statement, whose inputs are done. */
  private Flow stateful(Plan node, Supplier<Flow> rewrite) {
    try {
      return rewrite.get();
    } catch (ScriptException refusal) {
      throw refuse(node, refusal.diagnostics().get(0));
    }
  }

  /** Stands for a LOAD whose mistake has been reported. */
  @Override
  public Flow unit(Plan.Unit unit) {
    return new Flow(unit, null, true, true, Set.of(), Set.of());
  }

  @Override
  public Flow load(Plan.Load load) {
    Feed feed = new Feed(names.take(load.origin()), load, unbounded.contains(load));
    feeds.put(load.row(), feed);
    facts.in(true).defineUnknown(load.defines());
    Assignment place = new Assignment(feed.place, StreamCalls.place(load.origin()));
    Plan start = new Plan.Compute(load.origin(), load, List.of(place));
    starts.put(start, feed);
    return new Flow(start, feed.place, true, false, Set.of(feed), Set.of(feed.name()));
  }

  @Override
  public Flow filter(Plan.Filter filter) {
    return rowWise(filter);
  }

  @Override
  public Flow compute(Plan.Compute compute) {
    Flow input = flow(compute.input());
    List<Assignment> assignments = new ArrayList<>();
    for (Assignment each : compute.assignments()) {
      Expr value = WindowKeys.withTimesNamed(each.value(), assignments);
      assignments.add(new Assignment(each.column(), value));
    }
    assignments.forEach(facts.in(input.isRaw())::define);
    Plan plan = new Plan.Compute(compute.origin(), input.plan(), assignments);
    if (compute.input() instanceof Plan.Load load && load.origin().equals(compute.origin())) {
      starts.put(plan, requireNonNull(starts.remove(input.plan())));
    }
    // Aggregates that nothing reads are stored all the same, so that a later edit can read them.
    List<Column> aggregates = windowed.bagReaders.note(compute);
    return input.then(
        aggregates.isEmpty() ? plan : StreamCalls.keep(compute.origin(), plan, aggregates));
  }

  @Override
  public Flow unnest(Plan.Unnest unnest) {
    Flow flow = rowWise(unnest);
    facts.define(unnest);
    return flow;
  }

  @Override
  public Flow limit(Plan.Limit limit) {
    throw refuse(limit, Refusals.needsTheEnd(limit));
  }

  @Override
  public Flow order(Plan.Order order) {
    throw refuse(order, Refusals.needsTheEnd(order));
  }

  @Override
  public Flow rank(Plan.Rank rank) {
    throw refuse(rank, Refusals.needsTheEnd(rank));
  }

  @Override
  public Flow distinct(Plan.Distinct distinct) {
    Flow input = flow(distinct.input());
    return stateful(distinct, () -> windowed.distinct(distinct, input));
  }

  @Override
  public Flow scalar(Plan.Scalar scalar) {
    if (unbounded.contains(scalar.relation())) {
      throw Refusals.streamAsScalar(scalar).toException();
    }
    Flow input = flow(scalar.input());
    tables.add(scalar.relation());
    defineLookedUp(scalar, scalar.defines());
    return input.then(
        new Plan.Scalar(scalar.origin(), input.plan(), scalar.relation(), scalar.values()));
  }

  @Override
  public Flow cogroup(Cogroup cogroup) {
    List<Flow> inputs = cogroup.inputs().stream().map(this::flow).toList();
    try {
      return stateful(cogroup, () -> windowed.cogroup(cogroup, inputs));
    } catch (ScriptException refusal) {
      throw unbounded.contains(cogroup) && !unbounded.containsAll(cogroup.inputs())
          ? Refusals.withBoundedInput(refusal.diagnostics().get(0)).toException()
          : refusal;
    }
  }

  @Override
  public Flow join(Join join) {
    boolean left = unbounded.contains(join.left().plan());
    boolean right = unbounded.contains(join.right().plan());
    if (!right && !join.right().preserved() && (left || !BoundedJoins.streamsRight(join))) {
      return withTable(join, true);
    }
    if (!left && !join.left().preserved()) {
      return withTable(join, false);
    }
    Flow leftFlow = flow(join.left().plan());
    Flow rightFlow = flow(join.right().plan());
    try {
      return stateful(join, () -> windowed.join(join, leftFlow, rightFlow));
    } catch (ScriptException refusal) {
      throw left == right ? refusal : Refusals.keepsBoundedRows(join.origin()).toException();
    }
  }

  private Flow withTable(Join join, boolean streamIsLeft) {
    Join.Side side = streamIsLeft ? join.left() : join.right();
    Join.Side table = streamIsLeft ? join.right() : join.left();
    Flow input = flow(side.plan());
    tables.add(table.plan());
    defineLookedUp(join, Assignment.columns(table.outputs()));
    List<Assignment> outputs = new ArrayList<>(side.outputs());
    Function<List<@Nullable Column>, @Nullable Column> carry =
        only -> {
          Column column = only.get(0);
          if (column == null) {
            return null;
          }
          outputs.add(Assignment.of(column.toString(), column.ref()));
          return outputs.get(outputs.size() - 1).column();
        };
    facts.in(input.isRaw());
    for (Assignment each : side.outputs()) {
      facts.define(each.column(), withClocks(facts.of(each.value()), carry));
    }
    Column place = carry.apply(Collections.singletonList(input.place()));
    Join.Side stream = new Join.Side(input.plan(), side.keys(), outputs, side.preserved());
    Plan plan =
        new Join(
            join.origin(),
            streamIsLeft ? stream : table,
            streamIsLeft ? table : stream,
            join.replicated(),
            join.parallel());
    streamSides.put(plan, stream);
    return new Flow(plan, place, input.isRaw(), input.isDerived(), input.feeds(), input.senders());
  }

  /** A table's times say nothing of a stream's progress, but one that ends closes any window. */
  private void defineLookedUp(Plan node, List<Column> columns) {
    facts.in(!unbounded.contains(node)).defineUnknown(columns);
  }

  private static Fact withClocks(
      Fact fact, Function<List<@Nullable Column>, @Nullable Column> carry) {
    Fact.Cut cut = fact.cut();
    return new Fact(
        fact.form(),
        fact.scope(),
        fact.members().stream().map(member -> withClocks(member, carry)).toList(),
        cut == null
            ? null
            : new Fact.Cut(
                cut.shape(), cut.time(), carry.apply(Collections.singletonList(cut.clock()))));
  }

  @Override
  public Flow union(Union union) {
    return new StreamUnion(union, union.inputs().stream().map(this::flow).toList()).flow(facts);
  }

  @Override
  public Flow pipe(Pipe pipe) {
    Flow flow = rowWise(pipe);
    facts.defineUnknown(pipe.defines());
    return new Flow(flow.plan(), null, flow.isRaw(), true, flow.feeds(), flow.senders());
  }

  @Override
  public Flow store(Store store) {
    return rowWise(store);
  }
}
