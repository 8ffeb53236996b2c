package dev.pannage.streaming;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lets the rows that are dropped on their way to a window move its clock, so that a rare match does
 * not wait for the next. It traces the window's time back to the LOAD, and computes it there too. A
 * condition that tests the time itself is left to keep bad times from the clock.
 */
final class EarlyTimes {
  private static final int MAX_PARTS = 64;
  private static final int MAX_STEPS = 10_000;

  private final IdentityHashMap<Plan, Feed> starts;
  private final Function<Plan.Unnest, Fact.@Nullable Cut> hops;
  private final IdentityHashMap<Plan, Join.Side> streamSides;
  private final BiConsumer<Feed, Expr> found;
  private int steps;

  /**
   * @param starts the node that gives the fields of each LOAD
   * @param streamSides the stream's side of each join with a bounded relation
   */
  EarlyTimes(
      IdentityHashMap<Plan, Feed> starts,
      IdentityHashMap<Plan, Join.Side> streamSides,
      Function<Plan.Unnest, Fact.@Nullable Cut> hops,
      BiConsumer<Feed, Expr> found) {
    this.starts = starts;
    this.streamSides = streamSides;
    this.hops = hops;
    this.found = found;
  }

  void trace(Plan node, Column time) {
    trace(node, time.ref(), Set.of(), false);
  }

  /** The tested columns are those that later conditions read. */
  private void trace(Plan node, Expr time, Set<Column> tested, boolean drops) {
    if (++steps > MAX_STEPS || Walk.parts(time).size() > MAX_PARTS) {
      return;
    }
    Feed feed = starts.get(node);
    Join.Side side = streamSides.get(node);
    if (feed != null) {
      Set<Column> read = Walk.columns(List.of(time));
      if (drops
          && feed.isEndless()
          && Collections.disjoint(read, tested)
          && Walk.visible(node).containsAll(read)
          && Walk.parts(harmless(time)).stream().allMatch(EarlyTimes::isHarmless)) {
        found.accept(feed, harmless(time));
      }
    } else if (node instanceof Plan.Compute compute) {
      substitute(compute.input(), compute.assignments(), time, tested, drops);
    } else if (node instanceof Union union) {
      for (Union.Branch branch : union.branches()) {
        substitute(branch.plan(), union.renamed(branch), time, tested, drops);
      }
    } else if (side != null) {
      substitute(side.plan(), side.outputs(), time, tested, drops || !side.preserved());
    } else if (node instanceof Plan.Filter filter) {
      Set<Column> more = new HashSet<>(tested);
      addTested(filter.condition(), more);
      trace(filter.input(), time, more, true);
    } else if (node instanceof Plan.Unnest unnest) {
      Set<Column> more = new HashSet<>(tested);
      if (tested.contains(unnest.row())) {
        addTested(unnest.bag(), more);
      }
      Fact.Cut hop = hops.apply(unnest);
      trace(
          unnest.input(),
          hop == null ? time : atLatestStart(time, unnest, hop),
          more,
          drops || hop == null);
    } else if (node instanceof Plan.Scalar scalar) {
      trace(scalar.input(), time, tested, drops);
    }
  }

  private void substitute(
      Plan input, List<Assignment> assignments, Expr time, Set<Column> tested, boolean drops) {
    Expr earlier = time;
    Set<Column> more = new HashSet<>(tested);
    for (int i = assignments.size() - 1; i >= 0; i--) {
      Assignment each = assignments.get(i);
      earlier = replace(earlier, each);
      if (more.contains(each.column())) {
        addTested(each.value(), more);
      }
    }
    trace(input, earlier, more, drops);
  }

  private static Expr replace(Expr value, Assignment definition) {
    return value instanceof Expr.Ref ref && ref.column() == definition.column()
        ? definition.value()
        : value.map(operand -> replace(operand, definition), UnaryOperator.identity());
  }

  /** Of the rows that a HOP makes of one, that of the latest start moves the clock furthest. */
  private static Expr atLatestStart(Expr value, Plan.Unnest unnest, Fact.Cut hop) {
    Column clock = hop.clock();
    return clock != null
            && value instanceof Expr.TupleGet start
            && start.index() == 0
            && start.tuple() instanceof Expr.Ref row
            && row.column() == unnest.row()
        ? StreamCalls.latestStart(unnest.origin(), clock.ref(), hop.shape())
        : value.map(operand -> atLatestStart(operand, unnest, hop), UnaryOperator.identity());
  }

  /** IS NULL does not judge a time. */
  private static void addTested(Expr condition, Set<Column> tested) {
    if (condition instanceof Expr.Ref ref) {
      tested.add(ref.column());
    } else if (!(condition instanceof Expr.IsNull)) {
      Walk.operands(condition).forEach(operand -> addTested(operand, tested));
    }
  }

  private static Expr harmless(Expr value) {
    Expr inner = value.map(EarlyTimes::harmless, UnaryOperator.identity());
    Expr lenient = inner instanceof Expr.Call call ? StreamCalls.lenient(call) : null;
    return lenient != null ? lenient : inner;
  }

  private static boolean isHarmless(Expr part) {
    return part instanceof Expr.Call call
        ? call.routine().deterministic() && !call.routine().fails()
        : !(part instanceof Expr.Let || part instanceof Expr.Collect || part instanceof Expr.Fold);
  }
}
