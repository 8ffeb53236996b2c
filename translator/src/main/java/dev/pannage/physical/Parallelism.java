package dev.pannage.physical;

import dev.pannage.exchange.KeyGroups;

/**
 * How many tasks do what.
 *
 * @param slots the parallelism of Flink's environment
 * @param requested the script's {@code default_parallel}, or 0
 * @param smallBytes the input below which a run is small: one task, with keys in order
 */
public record Parallelism(int slots, int requested, long smallBytes, int most) {
  public Parallelism(int slots, int requested, long smallBytes) {
    this(slots, requested, smallBytes, KeyGroups.COUNT);
  }

  /** The same, with no more than so many tasks in an exchange. */
  public Parallelism atMost(int tasks) {
    return new Parallelism(slots, requested, smallBytes, Math.max(1, Math.min(most, tasks)));
  }

  int ofScan(double bytes) {
    return (int)
        Math.max(
            1,
            Math.min(
                Math.min(slots, KeyGroups.COUNT), Math.floor(bytes / Math.max(1, smallBytes)) + 1));
  }

  int ofExchange(int parallelClause, boolean isSmallRun) {
    int usual = isSmallRun ? 1 : slots;
    return Math.min(most, parallelClause > 0 ? parallelClause : requested > 0 ? requested : usual);
  }
}
