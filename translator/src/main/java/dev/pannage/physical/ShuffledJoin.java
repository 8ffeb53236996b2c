package dev.pannage.physical;

import dev.pannage.join.KeySieve;
import dev.pannage.plan.Origin;
import java.util.ArrayList;
import java.util.List;

/**
 * Sends both sides of a join to its tasks, so that no key of the larger side overloads one. That
 * side finds its hot keys on the way and spreads their rows. The smaller side waits for the list of
 * those keys and copies their rows, so without any the join moves what a plain shuffle would.
 *
 * <p>A smaller side that has been filtered first tells the larger which keys it has, and the larger
 * sieves out the rows that cannot match.
 */
final class ShuffledJoin {
  /** The most of its rows that the smaller side may be expected to keep, for a sieve to pay. */
  private static final double MAX_SHARE = 0.6;

  /** A task reads a key's hash only to spare the sending of several times as much. */
  private static final double BYTES_PER_KEY = 32;

  /** No key takes less of its input. */
  private static final double MIN_ROW_BYTES = 4;

  private final Layout layout;
  private final Origin origin;
  private final int tasks;

  ShuffledJoin(Layout layout, Origin origin, int tasks) {
    this.layout = layout;
    this.origin = origin;
    this.tasks = tasks;
  }

  boolean canSieve(JoinInput larger, JoinInput smaller) {
    return !larger.side().preserved()
        && layout.sizes.share(smaller.side().plan()) <= MAX_SHARE
        && larger.steps().size() == 1
        && larger.stages().get(0).canRead(smaller.stages());
  }

  void connect(JoinInput larger, JoinInput smaller, boolean sieves, Pipeline join) {
    if (sieves) {
      sieve(larger, smaller, join);
      return;
    }
    Step first = smaller.steps().get(0);
    // The smaller side's own stage copies, if it is one and can wait for those of the larger.
    boolean isFused = smaller.steps().size() == 1 && first.stage().canRead(larger.stages());
    Pipeline copying = copying(isFused ? first.stage() : layout.newStage(tasks), smaller, join);
    if (isFused) {
      first.exits.add(smaller.exit(copying, null));
    } else {
      copying.main.add(new Port(smaller.send(Edge.Route.REBALANCE, tasks)));
    }
    for (Step step : larger.steps()) {
      Edge records = records(step, larger, join);
      step.exits.add(larger.exit(records, hotKeys(step, copying)));
    }
  }

  private void sieve(JoinInput larger, JoinInput smaller, Pipeline join) {
    Step rows = larger.steps().get(0);
    Stage stage = rows.stage();
    double worthwhile = layout.sizes.of(larger.side().plan()) / stage.parallelism / BYTES_PER_KEY;
    double possible = layout.sizes.unfiltered(smaller.side().plan()) / MIN_ROW_BYTES;
    int capacity = KeySieve.capacity(Math.min(worthwhile, possible));
    Pipeline copying = copying(layout.newStage(tasks), smaller, join);
    Edge records = records(rows, larger, join);
    Head head = new Head.Sieved(records, hotKeys(rows, copying), capacity);
    Pipeline sieve = new Pipeline(stage, origin, head);
    rows.exits.add(larger.exit(sieve, null));
    int senders = smaller.stages().stream().mapToInt(each -> each.parallelism).sum();
    List<Edge> waiting = new ArrayList<>();
    for (Step step : smaller.steps()) {
      Edge kept = step.stage().newOutput(Edge.Route.REBALANCE, tasks);
      Edge keys = step.stage().newOutput(Edge.Route.BROADCAST, stage.parallelism);
      step.exits.add(smaller.exit(kept, new Exit.AllKeys(keys, capacity / senders)));
      waiting.add(kept);
      sieve.side.edges().add(keys);
    }
    copying.main.add(new Port(waiting));
  }

  private Pipeline copying(Stage stage, JoinInput smaller, Pipeline join) {
    Edge copies = stage.newOutput(Edge.Route.HASH, tasks);
    smaller.edgesOf(join).add(copies);
    return new Pipeline(stage, origin, new Head.Copied(copies));
  }

  private Edge records(Step step, JoinInput larger, Pipeline join) {
    Edge records = step.stage().newOutput(Edge.Route.HASH, tasks);
    larger.edgesOf(join).add(records);
    return records;
  }

  private static Exit.HotKeys hotKeys(Step step, Pipeline copying) {
    Edge list = step.stage().newOutput(Edge.Route.BROADCAST, copying.stage.parallelism);
    copying.side.edges().add(list);
    return new Exit.HotKeys(list);
  }
}
