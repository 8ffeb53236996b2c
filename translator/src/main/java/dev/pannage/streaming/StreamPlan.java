package dev.pannage.streaming;

import static java.util.Objects.requireNonNull;

import dev.pannage.optimizer.Graph;
import dev.pannage.optimizer.Optimizer;
import dev.pannage.optimizer.UserLoads;
import dev.pannage.optimizer.WatchSplits;
import dev.pannage.plan.DeepStack;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import dev.pannage.stream.GateSpec;
import dev.pannage.stream.LateRows;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The optimized plan of a job that runs on streams, and what its state consists of. */
public final class StreamPlan {
  /** These would let an edit elsewhere change what a LOAD is, or what a statement stores. */
  private static final Set<String> UNSTABLE_RULES =
      Set.of("ShareScans", "FilterIntoBag", "ReadKeysFromGroup", "PruneBags", "ReadMembersEarly");

  private final Analysis analysis;
  private final List<Store> roots;
  private final Set<Plan> streams = Collections.newSetFromMap(new IdentityHashMap<>());

  private StreamPlan(
      List<Store> bound,
      Set<String> unbounded,
      Map<String, String> properties,
      Optimizer optimizer) {
    analysis = new Analysis(new Names(bound), unbounded);
    List<Store> configured = bound.stream().map(root -> root.configured(properties)).toList();
    List<Store> gated =
        analysis.rewrite(UserLoads.prepare(WatchSplits.prepare(configured, 0), properties));
    roots =
        new Graph(optimizer.without(UNSTABLE_RULES).optimize(gated)).rebuild(this::tidy).roots();
    for (Plan node : Walk.nodes(roots)) {
      if ((node instanceof Plan.Load load && analysis.feeds.containsKey(load.row()))
          || node.inputs().stream().anyMatch(streams::contains)) {
        streams.add(node);
      }
      StreamCalls.gateOf(Walk.expressions(node))
          .ifPresent(gate -> statement(gate).fingerprint.addLayout(node));
    }
  }

  /** Whether a root reads one of the LOADs with these aliases. */
  public static boolean isStream(Store root, Set<String> unbounded) {
    return Walk.nodes(List.of(root)).stream()
        .anyMatch(node -> Analysis.isUnbounded(node, unbounded));
  }

  /** Throws the reasons for which the roots cannot run on streams. It touches no file. */
  public static void check(List<Store> bound, Set<String> unbounded) {
    List<Store> unused =
        DeepStack.call(
            () -> new Analysis(new Names(bound), unbounded).rewrite(WatchSplits.prepare(bound, 0)));
  }

  /** Takes roots as they were bound, each of which {@link #isStream is a stream}. */
  public static StreamPlan of(
      List<Store> bound,
      Set<String> unbounded,
      Map<String, String> properties,
      Optimizer optimizer) {
    return DeepStack.call(() -> new StreamPlan(bound, unbounded, properties, optimizer));
  }

  private Plan tidy(Plan node, UnaryOperator<Plan> inputs) {
    if (StreamCalls.isKeep(node)) {
      return inputs.apply(node.inputs().get(0));
    }
    Feed feed = node instanceof Plan.Load load ? analysis.feeds.get(load.row()) : null;
    // A late row is written whole, so all its members must be decoded.
    return feed != null && feed.isGated && !LateRows.copiesLines(feed.load.source().scanned())
        ? feed.load
        : node.map(inputs, UnaryOperator.identity());
  }

  /** In the order of the bound ones. */
  public List<Store> roots() {
    return roots;
  }

  /** False for the nodes of tables. */
  public boolean isStream(Plan node) {
    return streams.contains(node);
  }

  /** Whether the node is an unbounded LOAD. */
  public boolean isEndless(Plan node) {
    return node instanceof Plan.Load load && isStream(load) && feed(load).isEndless();
  }

  public Feed feed(Plan.Load stream) {
    return requireNonNull(analysis.feeds.get(stream.row()));
  }

  /** By number. */
  public List<GateSpec> gates() {
    return List.copyOf(analysis.windowed.gates);
  }

  /** For each gate, a number that it shares with those whose rows end up in the same windows. */
  public List<Integer> families() {
    return List.copyOf(analysis.windowed.families);
  }

  /** The statement that a gate stands before. */
  public Windowed statement(int gate) {
    return analysis.windowed.guarded.get(gate);
  }

  /** Whether a gate may set aside rows that no row of a LOAD stands for. */
  public boolean hasOwnRows(int gate) {
    return analysis.windowed.withOwnRows.contains(gate);
  }
}
