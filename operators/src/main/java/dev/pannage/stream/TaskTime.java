package dev.pannage.stream;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times that one task of a LOAD has seen, by round and by lane, until they are reported. */
final class TaskTime {
  /** The round of what was seen before a restart, which the first marks cover. */
  static final long RESTORED = Long.MIN_VALUE;

  static final int NO_LANE = -1;

  private final List<EventClock.Hand> hands;
  private final Map<Integer, long[]> lanes = new HashMap<>();
  private Map<Long, long[]> rounds = new HashMap<>();
  private @Nullable TimeReport last;

  TaskTime(EventClock[] clocks) {
    hands = Arrays.stream(clocks).flatMap(clock -> Stream.of(clock.present, clock.future)).toList();
  }

  /** Puts down to the round and the lane what the clocks have seen since the last call. */
  void collect(long round, int lane) {
    long[] times = hands.stream().mapToLong(EventClock.Hand::takeFresh).toArray();
    if (Arrays.stream(times).anyMatch(time -> time != EventClock.NONE)) {
      rounds.merge(round, times, TimeReport::raise);
      lanes.merge(lane, times.clone(), TimeReport::raise);
    }
  }

  /** The report for a mark; null if it would say nothing new. */
  @Nullable TimeReport report(long through, int[] lanesBehind) {
    long[] behind = TimeReport.filled(hands.size(), Long.MAX_VALUE);
    for (int lane : lanesBehind) {
      TimeReport.lower(
          behind, lanes.getOrDefault(lane, TimeReport.filled(hands.size(), EventClock.NONE)));
    }
    if (last != null
        && rounds.isEmpty()
        && last.through() == through
        && Arrays.equals(last.behind(), behind)) {
      return null;
    }
    last = new TimeReport(through, behind, rounds);
    rounds = new HashMap<>();
    return last;
  }
}
