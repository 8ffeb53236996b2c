package dev.pannage.physical;

import dev.pannage.exchange.KeyGroups;

/**
 * How many tasks do what.
 *
 * @param slots the parallelism of Flink's environment
 * @param requested the script's {@code default_parallel}, or 0
 * @param smallBytes the input below which a run is small: one task, with keys in order
 */
public record Parallelism(int slots, int requested, long smallBytes) {
  int ofScan(double bytes) {
    return (int)
        Math.max(
            1,
            Math.min(
                Math.min(slots, KeyGroups.COUNT), Math.floor(bytes / Math.max(1, smallBytes)) + 1));
  }

  int ofExchange(int parallelClause, boolean isSmallRun) {
    int usual = isSmallRun ? 1 : slots;
    return Math.min(
        KeyGroups.COUNT, parallelClause > 0 ? parallelClause : requested > 0 ? requested : usual);
  }
}
