package dev.pannage.physical;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.List;

/** Chooses how each JOIN and CROSS runs, by the sizes of its sides and where their rows are. */
final class JoinPlanner {
  private static final double MAX_BROADCAST_BYTES = 128 << 20;

  /** For a side whose filters turn out to drop nothing. */
  private static final double MAX_UNFILTERED_BYTES = 8 * MAX_BROADCAST_BYTES;

  private final Layout layout;
  private final Sizes sizes;
  private final EarlyAggregation early;

  JoinPlanner(Layout layout, EarlyAggregation early) {
    this.layout = layout;
    this.sizes = layout.sizes;
    this.early = early;
  }

  Step join(Join join) {
    boolean rightBuilds =
        join.left().preserved() != join.right().preserved()
            ? join.left().preserved()
            : join.replicated() || layout.isSmallRun || size(join.right()) <= size(join.left());
    Join.Side right = join.right();
    JoinInput build = input(rightBuilds ? right : join.left(), true);
    JoinInput probe = input(rightBuilds ? join.left() : right, false);
    int tasks = layout.tasks(join.parallel());
    if (broadcasts(join, build.side(), probe.side(), tasks)) {
      Step rows = layout.single(probe.side().plan());
      return inPlace(join, build, probe, rows, Edge.Route.BROADCAST);
    }
    if (tasks == 1 || layout.isSmallRun) {
      Pipeline pipeline = newStage(join, tasks, head(build, probe, layout.isSmallRun));
      for (JoinInput side : List.of(probe, build)) {
        side.edgesOf(pipeline).addAll(side.send(Edge.Route.HASH, tasks));
      }
      return pipeline.root;
    }
    boolean buildIsLarger = size(build.side()) > size(probe.side());
    if (!buildIsLarger && isPartitioned(probe, tasks)) {
      return inPlace(join, build, probe, probe.steps().get(0), Edge.Route.HASH);
    }
    return buildIsLarger
        ? shuffled(join, build, probe, tasks)
        : shuffled(join, probe, build, tasks);
  }

  private boolean broadcasts(Join join, Join.Side build, Join.Side probe, int tasks) {
    boolean keepsOrder = join.replicated() || build.keys().isEmpty();
    boolean isSmall =
        size(build) <= Math.min(MAX_BROADCAST_BYTES, size(probe) / tasks)
            && sizes.unfiltered(build.plan()) <= MAX_UNFILTERED_BYTES;
    return !build.preserved()
        && (keepsOrder
            || (isSmall && !layout.isSmallRun && join.parallel() == Plan.DEFAULT_PARALLEL));
  }

  /** Whether a grouping by the same keys has left each row in the task that owns its key. */
  private static boolean isPartitioned(JoinInput input, int tasks) {
    Pipeline pipeline = input.steps().get(0).pipeline;
    if (input.steps().size() > 1
        || pipeline.stage.parallelism != tasks
        || !(pipeline.head instanceof Head.Grouped grouped)) {
      return false;
    }
    Cogroup cogroup = grouped.cogroup();
    // A grouping's key of type double has a part that keeps NaNs apart.
    return !cogroup.isPlacedByUser()
        && cogroup.keys().stream().noneMatch(key -> key.type().is(Kind.DOUBLE))
        && input.side().keys().equals(cogroup.keys().stream().map(Column::ref).toList());
  }

  /** Leaves the probe side in its tasks, and in its stage unless the build side waits for that. */
  private Step inPlace(Join join, JoinInput build, JoinInput probe, Step rows, Edge.Route route) {
    Stage stage = rows.stage();
    Head head = head(build, probe, false);
    // Gathering the probe side may have moved a build side that is the same relation.
    JoinInput table = input(build.side(), true);
    List<Edge> builders = table.send(route, stage.parallelism);
    Pipeline pipeline;
    if (stage.canRead(table.stages())) {
      pipeline = new Pipeline(stage, join.origin(), head);
      rows.exits.add(probe.exit(pipeline, null));
    } else {
      Edge records = stage.newOutput(Edge.Route.FORWARD, stage.parallelism);
      rows.exits.add(probe.exit(records, null));
      pipeline = layout.newStage(join, stage.parallelism, head, List.of(records));
    }
    pipeline.side.edges().addAll(builders);
    return pipeline.root;
  }

  private Step shuffled(Join join, JoinInput larger, JoinInput smaller, int tasks) {
    ShuffledJoin shuffle = new ShuffledJoin(layout, join.origin(), tasks);
    boolean sieves = shuffle.canSieve(larger, smaller);
    // The other side's unmatched rows would count as rows of this one.
    JoinInput sent = sieves || smaller.side().preserved() ? larger : early.combine(join, larger);
    Head head = sent.builds() ? head(sent, smaller, false) : head(smaller, sent, false);
    Pipeline pipeline = newStage(join, tasks, head);
    shuffle.connect(sent, smaller, sieves, pipeline);
    return pipeline.root;
  }

  private Pipeline newStage(Join join, int tasks, Head head) {
    return layout.newStage(join, tasks, head, new ArrayList<>());
  }

  private static Head head(JoinInput build, JoinInput probe, boolean inKeyOrder) {
    return new Head.Joined(
        Assignment.columns(build.side().outputs()),
        Assignment.columns(probe.side().outputs()),
        build.side().preserved(),
        probe.side().preserved(),
        inKeyOrder);
  }

  private JoinInput input(Join.Side side, boolean builds) {
    return new JoinInput(side, builds, false, layout.steps(side.plan()));
  }

  private double size(Join.Side side) {
    return sizes.of(side.plan());
  }
}
