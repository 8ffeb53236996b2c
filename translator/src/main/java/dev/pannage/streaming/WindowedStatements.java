package dev.pannage.streaming;

import static java.util.Objects.requireNonNull;

import dev.pannage.aggregate.Merger;
import dev.pannage.builtin.WindowShape;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.stream.GateSpec;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import dev.pannage.window.Closing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a GROUP, a JOIN or a DISTINCT of streams. Each input passes a gate, and gets a first key
 * that says when its window closes.
 */
final class WindowedStatements {
  private static final Type TIME = Type.of(Kind.DATETIME);

  private final Facts facts;
  private final Names names;
  private final TimeTracer tracer;

  /** Every gate of the job, and the statement that it stands before. */
  final List<GateSpec> gates = new ArrayList<>();

  final List<Windowed> guarded = new ArrayList<>();

  /** For each gate, the first one of the latest statement that its rows meet others in. */
  final List<Integer> families = new ArrayList<>();

  /** The gates that may have to write rows of their own. */
  final Set<Integer> withOwnRows = new HashSet<>();

  final BagReaders bagReaders = new BagReaders();

  /** Sees that rows which are dropped before a gate move its clock. */
  interface TimeTracer {
    void trace(Plan input, Column time, Origin statement, int gate);
  }

  /** One input as it was bound, and the tuple that stands for one of its rows. */
  private record Written(Flow flow, List<Expr> keys, List<Assignment> stored, Expr row) {}

  /** One input behind its gate. */
  private record Gated(Windowed statement, Plan plan, List<Expr> keys, Passage passage) {}

  WindowedStatements(Facts facts, Names names, TimeTracer tracer) {
    this.facts = facts;
    this.names = names;
    this.tracer = tracer;
  }

  Flow cogroup(Cogroup node, List<Flow> inputs) {
    List<Written> written = new ArrayList<>();
    for (Cogroup.Input input : node.groups()) {
      Expr row =
          input.parts().isEmpty()
              ? Expr.MakeTuple.of(input.keys())
              : ((Expr.Collect) input.parts().get(0).value()).row();
      written.add(new Written(inputs.get(written.size()), input.keys(), input.parts(), row));
    }
    List<Gated> gated = gate(node.origin(), written);
    List<Cogroup.Input> groups = new ArrayList<>();
    for (Cogroup.Input input : node.groups()) {
      Gated own = gated.get(groups.size());
      carry(input.parts(), written.get(groups.size()), own);
      input.parts().stream()
          .filter(part -> part.value() instanceof Expr.Collect)
          .forEach(part -> bagReaders.addBag(part.column(), own.statement));
      groups.add(new Cogroup.Input(own.plan, own.keys, input.parts()));
    }
    defineKeys(node.keys(), gated);
    return result(
        new Cogroup(node.origin(), groups, prepend(closingColumn(), node.keys()), node.parallel()),
        List.of(),
        gated.get(0));
  }

  Flow distinct(Plan.Distinct node, Flow input) {
    List<Expr> values = Assignment.values(node.keys());
    Written written = new Written(input, values, node.keys(), Expr.MakeTuple.of(values));
    Gated gated = gate(node.origin(), List.of(written)).get(0);
    defineKeys(node.defines(), List.of(gated));
    List<Column> columns = prepend(closingColumn(), node.defines());
    List<Assignment> keys =
        IntStream.range(0, columns.size())
            .mapToObj(i -> new Assignment(columns.get(i), gated.keys.get(i)))
            .toList();
    return result(
        new Plan.Distinct(node.origin(), gated.plan, keys, node.parallel()), List.of(), gated);
  }

  /** All fields are stored, so that the state suits whatever later statements come to read. */
  Flow join(Join node, Flow left, Flow right) {
    List<Join.Side> sides = List.of(node.left(), node.right());
    List<Written> written = new ArrayList<>();
    for (Join.Side side : sides) {
      Expr row = Expr.MakeTuple.of(Assignment.values(side.outputs()));
      written.add(new Written(written.isEmpty() ? left : right, side.keys(), side.outputs(), row));
    }
    List<Gated> gated = gate(node.origin(), written);
    List<Join.Side> rewritten = new ArrayList<>();
    for (Join.Side side : sides) {
      Gated own = gated.get(rewritten.size());
      carry(side.outputs(), written.get(rewritten.size()), own);
      rewritten.add(new Join.Side(own.plan, own.keys, side.outputs(), side.preserved()));
    }
    Plan join = new Join(node.origin(), rewritten.get(0), rewritten.get(1), false, node.parallel());
    return result(join, join.defines(), gated.get(0));
  }

  /** No later filter moves before the state, which would then lack rows once that is edited. */
  private static Flow result(Plan statement, List<Column> stored, Gated input) {
    return Flow.windowed(StreamCalls.keep(statement.origin(), statement, stored), input.statement);
  }

  private void carry(List<Assignment> outputs, Written input, Gated gated) {
    facts.in(input.flow.isRaw());
    outputs.forEach(
        each -> facts.define(each.column(), gated.passage.carry(facts.of(each.value()))));
  }

  private void defineKeys(List<Column> columns, List<Gated> inputs) {
    Facts.Merger merger = facts.in(false).new Merger(clocks -> null);
    for (int key = 0; key < columns.size(); key++) {
      List<@Nullable Fact> choices = new ArrayList<>();
      for (Gated input : inputs) {
        choices.add(input.passage.carry(facts.of(input.keys.get(key + 1))));
      }
      facts.define(
          columns.get(key),
          choices.size() == 1 ? requireNonNull(choices.get(0)) : merger.merge(choices));
    }
  }

  private List<Gated> gate(Origin origin, List<Written> inputs) {
    List<WindowKeys> keys =
        inputs.stream().map(each -> new WindowKeys(origin, each.flow, each.keys, facts)).toList();
    List<Integer> place = commonWindow(origin, keys);
    List<WindowKeys.Window> windows =
        keys.stream().map(each -> requireNonNull(each.windows.get(place))).toList();
    Fact.Timing timing =
        windows.stream().map(WindowKeys.Window::timing).reduce(Fact.Timing::or).orElseThrow();
    Closing closing =
        new Closing(timing.chains().stream().sorted(Comparator.comparing(List::toString)).toList());
    Windowed statement = new Windowed(names.take(origin), origin, closing);
    addFamily(inputs);
    Map<Object, Integer> clocks = new HashMap<>();
    List<Gated> gated = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Written input = inputs.get(i);
      Fact window = windows.get(i).fact();
      int gate = gates.size();
      Object time = window.cut() == null ? gate : window.cut().time().identity();
      gates.add(
          new GateSpec(
              statement.name() + " " + i,
              clocks.computeIfAbsent(time, first -> gate),
              closing,
              origin.span().location(),
              statement.name() + (inputs.size() == 1 ? "" : "." + (i + 1)),
              inputs.size() == 1 && input.flow.hasOneOrigin()));
      guarded.add(statement);
      statement.fingerprint.addInput(input.flow.senders(), input.keys, input.stored);
      Expr start = asTime(origin, windows.get(i).value());
      gated.add(
          new Gated(
              statement,
              guard(origin, gate, keys.get(i).flow, start, window.clock(), input.row),
              prepend(StreamCalls.closing(origin, gate, start), keys.get(i).keys),
              Passage.through(window, timing)));
    }
    return gated;
  }

  /** That of the next gates takes in the families of the statements that feed them. */
  private void addFamily(List<Written> inputs) {
    int family = gates.size();
    for (int gate = 0; gate < family; gate++) {
      String statement = guarded.get(gate).name();
      if (inputs.stream().anyMatch(input -> input.flow.senders().contains(statement))) {
        Collections.replaceAll(families, families.get(gate), family);
      }
    }
    families.addAll(Collections.nCopies(inputs.size(), family));
  }

  private Plan guard(
      Origin origin, int gate, Flow flow, Expr window, @Nullable Column clock, Expr row) {
    flow.feeds().forEach(feed -> feed.isGated = true);
    if (clock != null) {
      tracer.trace(flow.plan(), clock, origin, gate);
    }
    if (flow.isDerived()) {
      withOwnRows.add(gate);
    }
    Column place = flow.place();
    Expr test =
        StreamCalls.gate(
            origin,
            gate,
            window,
            clock == null ? new Expr.Constant(null, TIME) : clock.ref(),
            place == null ? new Expr.Constant(null, Type.INT) : place.ref(),
            flow.isDerived() ? row : new Expr.Constant(null, Type.tuple(null)));
    return new Plan.Filter(origin, flow.plan(), test);
  }

  /** Of the places where all inputs have the same windows, that of the shortest. */
  private static List<Integer> commonWindow(Origin origin, List<WindowKeys> inputs) {
    for (WindowKeys input : inputs) {
      if (input.windows.isEmpty()) {
        throw input.refusal(origin).toException();
      }
    }
    WindowKeys first = inputs.get(0);
    return first.windows.keySet().stream()
        .filter(
            place ->
                inputs.stream()
                    .allMatch(input -> Objects.equals(shape(input, place), shape(first, place))))
        .min(
            Comparator.comparingDouble(
                place -> requireNonNull(shape(first, place)).size().usualMillis()))
        .orElseThrow(() -> Refusals.differentWindows(origin).toException());
  }

  private static @Nullable WindowShape shape(WindowKeys input, List<Integer> place) {
    WindowKeys.Window window = input.windows.get(place);
    return window == null ? null : window.timing().shape();
  }

  private static Expr asTime(Origin origin, Expr value) {
    return value.type().is(Kind.DATETIME) ? value : new Expr.Cast(origin.span(), value, TIME);
  }

  private static Column closingColumn() {
    return new Column("closing", Type.LONG);
  }

  private static <T> List<T> prepend(T first, List<T> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
