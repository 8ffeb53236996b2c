package dev.pannage.physical;

import dev.pannage.plan.Join;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of a join, and the steps that give its rows.
 *
 * @param combines whether its outputs are Folds, so that rows with one key may become one
 */
record JoinInput(Join.Side side, boolean builds, boolean combines, List<Step> steps) {
  Exit.ToJoin exit(Destination to, Exit.@Nullable Report report) {
    return new Exit.ToJoin(side, builds, combines, to, report);
  }

  /** Sends the rows on with no care for hot keys. */
  List<Edge> send(Edge.Route route, int receivers) {
    List<Edge> edges = new ArrayList<>();
    for (Step step : steps) {
      Edge edge = step.stage().newOutput(route, receivers);
      step.exits.add(exit(edge, null));
      edges.add(edge);
    }
    return edges;
  }

  List<Stage> stages() {
    return steps.stream().map(Step::stage).toList();
  }

  /** Where the join takes this side. */
  List<Edge> edgesOf(Pipeline join) {
    return (builds ? join.side : join.main.get(0)).edges();
  }
}
