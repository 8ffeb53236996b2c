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
 */
public final class SharedTime {
  private final @Nullable TimeReport[] reports;
  private final NavigableMap<Long, long[]> pending = new TreeMap<>();
  private final long[] latest;
  private final long[] reached;

  public SharedTime(int tasks, int clocks) {
    reports = new TimeReport[tasks];
    latest = TimeReport.filled(clocks, EventClock.NONE);
    reached = latest.clone();
  }

  /** Returns what to tell the tasks; null if no clock has moved. */
  public TimeReport.@Nullable Reached accept(int task, TimeReport report) {
    reports[task] = report;
    report.times().forEach((round, times) -> pending.merge(round, times, TimeReport::raise));
    long through = Long.MAX_VALUE;
    long[] times = TimeReport.filled(latest.length, Long.MAX_VALUE);
    for (TimeReport each : reports) {
      if (each == null) {
        return null;
      }
      through = Math.min(through, each.through());
      TimeReport.lower(times, each.behind());
    }
    Map<Long, long[]> complete = pending.headMap(through, true);
    complete.values().forEach(round -> TimeReport.raise(latest, round));
    complete.clear();
    TimeReport.lower(times, latest);
    if (Arrays.equals(TimeReport.raise(times, reached), reached)) {
      return null;
    }
    TimeReport.raise(reached, times);
    return new TimeReport.Reached(times);
  }

  public boolean hasEnded(int task) {
    TimeReport last = reports[task];
    return last != null && last.through() == Long.MAX_VALUE;
  }
}
