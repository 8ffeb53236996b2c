package dev.pannage.physical;

/** One output of a stage. */
public record Edge(Stage from, int output, Route route, int receivers) implements Destination {
  /** How blocks find their receivers. */
  public enum Route {
    FORWARD,
    HASH,
    RANGE,
    BROADCAST,
    REBALANCE
  }
}
