package dev.pannage.physical;

import dev.pannage.plan.Origin;
import java.util.ArrayList;
import java.util.List;

/**
 * A head that produces rows, and the tree of row-wise steps that is fused into one loop over them.
 */
public final class Pipeline implements Destination {
  public final Stage stage;
  public final Head head;
  public final Step root = new Step(this, null, List.of());

  /** What the head needs before its rows: a build side, samples or counts. */
  public final Port side = new Port(new ArrayList<>());

  /** The rows, unless an earlier pipeline of the stage gives them. */
  public final List<Port> main = new ArrayList<>();

  public final Origin origin;

  Pipeline(Stage stage, Origin origin, Head head) {
    this.stage = stage;
    this.origin = origin;
    this.head = head;
    stage.pipelines.add(this);
  }

  /** Gives the edges a port each, as far as there are ports, so that they are read in order. */
  void addPorts(List<Edge> edges) {
    int separate = Math.min(edges.size(), Stage.MAX_BRANCHES) - 1;
    edges.subList(0, separate).forEach(edge -> main.add(new Port(List.of(edge))));
    main.add(new Port(edges.subList(separate, edges.size())));
  }
}
