package dev.pannage.stream;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Lets a LOAD with nothing to read take on the time of those whose rows meet its own. It follows
 * them at a distance: only once all its tasks have still found nothing, some while after the others
 * got there. So a source that is slow or cannot be reached is never taken for an idle one.
 */
public final class Idleness {
  private final long patience;
  private final List<Integer> families;

  /** When each task last found that it had read everything, and no time in it. */
  private final long[] quietAt;

  private final NavigableMap<Long, long[]> sightings = new TreeMap<>();

  /** Clocks have the same family if their rows end up in the same windows. */
  public Idleness(int tasks, List<Integer> families, Patience patience) {
    this.patience = patience.idle();
    this.families = families;
    quietAt = TimeReport.filled(tasks, 0);
  }

  /** Takes the times of the other LOADs, and returns those that this one may skip to. */
  public long[] follow(int task, TimeReport report, long now, List<long[]> others) {
    long[] reached = TimeReport.filled(families.size(), EventClock.NONE);
    if (patience == Long.MAX_VALUE || !report.isQuiet()) {
      sightings.clear();
      return reached;
    }
    quietAt[task] = now;
    long[] ahead = latestOfEachFamily(others);
    if (sightings.isEmpty() || !Arrays.equals(sightings.lastEntry().getValue(), ahead)) {
      sightings.put(now, ahead);
    }
    Map<Long, long[]> old =
        sightings.headMap(Arrays.stream(quietAt).min().orElseThrow() - patience, false);
    old.values().forEach(times -> TimeReport.raise(reached, times));
    old.clear();
    return reached;
  }

  private long[] latestOfEachFamily(List<long[]> loads) {
    Map<Integer, Long> latest = new HashMap<>();
    for (long[] times : loads) {
      for (int clock = 0; clock < times.length; clock++) {
        latest.merge(families.get(clock), times[clock], Math::max);
      }
    }
    return families.stream()
        .mapToLong(family -> latest.getOrDefault(family, EventClock.NONE))
        .toArray();
  }
}
