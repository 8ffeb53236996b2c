package dev.pannage.optimizer;

import dev.pannage.plan.Store;
import dev.pannage.site.Clock;
import java.util.List;
import java.util.Set;

/** Rewrites a plan into a cheaper one with the same results. */
public final class Optimizer {
  public Optimizer(Set<String> rulesOff, Clock clock) {}

  /** The roots of the cheaper plan, in the same order. */
  public List<Store> optimize(List<Store> stores) {
    return stores;
  }
}
