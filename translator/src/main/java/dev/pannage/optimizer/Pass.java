package dev.pannage.optimizer;

/** A rewrite that needs to see the whole plan. */
interface Pass {
  /** The same graph if there is nothing to do. */
  Graph apply(Graph graph);

  default String name() {
    return getClass().getSimpleName();
  }
}
