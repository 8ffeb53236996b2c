package dev.pannage.physical;

import java.util.List;

/** One input of a Flink operator, whose edges may be read in any order. That of a scan has none. */
public record Port(List<Edge> edges) {
  public boolean hasRoute(Edge.Route route) {
    return edges.stream().anyMatch(edge -> edge.route() == route);
  }
}
