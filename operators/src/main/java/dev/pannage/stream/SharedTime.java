package dev.pannage.stream;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The time that a LOAD has reached, from the reports of its tasks. A row counts once every task has
 * read all that arrived with it or before it. So a task or a lane with nothing to read holds
 * nothing back, and one that is slow makes no row late.
 *
 * <p>A time far in the future counts as the present, so that one bad clock does not make all later
 * rows late. A stream that starts with no other times is taken to run in the future.
 */
public final class SharedTime {
  private final Patience patience;
  private final @Nullable TimeReport[] reports;
  private final NavigableMap<Long, long[]> pending = new TreeMap<>();

  /** For each hand, as in a report. */
  private final long[] latest;

  /** For each clock. */
  private final long[] reached;

  public SharedTime(int tasks, int clocks, Patience patience) {
    this.patience = patience;
    reports = new TimeReport[tasks];
    latest = TimeReport.filled(2 * clocks, EventClock.NONE);
    reached = TimeReport.filled(clocks, EventClock.NONE);
  }

  /**
   * Returns what to tell the tasks; null if no clock has moved.
   *
   * @param skipTo the times that the LOAD reaches without any rows
   */
  public TimeReport.@Nullable Reached accept(int task, TimeReport report, long now, long[] skipTo) {
    reports[task] = report;
    report.times().forEach((round, times) -> pending.merge(round, times, TimeReport::raise));
    long through = Long.MAX_VALUE;
    long[] behind = TimeReport.filled(latest.length, Long.MAX_VALUE);
    for (TimeReport each : reports) {
      if (each == null) {
        return null;
      }
      through = Math.min(through, each.through());
      TimeReport.lower(behind, each.behind());
    }
    Map<Long, long[]> complete = pending.headMap(through, true);
    complete.values().forEach(round -> TimeReport.raise(latest, round));
    complete.clear();
    long[] times = TimeReport.raise(skipTo.clone(), reached);
    for (int clock = 0; clock < times.length; clock++) {
      times[clock] = Math.max(times[clock], settle(clock, behind, now));
    }
    if (Arrays.equals(times, reached)) {
      return null;
    }
    TimeReport.raise(reached, times);
    return new TimeReport.Reached(times);
  }

  /** Makes one time of a clock's two hands. */
  private long settle(int clock, long[] behind, long now) {
    int present = 2 * clock;
    int future = present + 1;
    boolean hasNoTime = latest[present] == EventClock.NONE && reached[clock] == EventClock.NONE;
    if (hasNoTime || reached[clock] > patience.horizon(now)) {
      return Math.min(latest[future], behind[future]);
    }
    if (latest[future] != EventClock.NONE) {
      latest[future] = EventClock.NONE;
      latest[present] = Math.max(latest[present], now);
    }
    return Math.min(latest[present], behind[present]);
  }

  public boolean hasEnded(int task) {
    TimeReport last = reports[task];
    return last != null && last.through() == Long.MAX_VALUE;
  }
}
