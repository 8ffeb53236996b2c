package dev.pannage.stream;

import java.util.Arrays;
import java.util.Map;
import org.apache.flink.runtime.operators.coordination.OperatorEvent;

/**
 * What a task of a LOAD tells the {@link SharedTime}. Each array has two times for each clock:
 * those of its hands for the present and for the future.
 *
 * @param through the round up to which it has read all, but for its lanes that are behind
 * @param behind the least time that those lanes have reached; the greatest long if there are none
 * @param times the latest times in each round, of the rows since its last report
 */
@SuppressWarnings("ArrayRecordComponent") // It is only sent, and never compared.
public record TimeReport(long through, long[] behind, Map<Long, long[]> times)
    implements OperatorEvent {
  /** The time that all the tasks of a LOAD have reached, for each clock. */
  public record Reached(long[] times) implements OperatorEvent {
    /** A task that has stopped has no use for it. */
    @Override
    public boolean isLossTolerant() {
      return true;
    }
  }

  /** Whether the task has read all that there is, and met no time since its last report. */
  boolean isQuiet() {
    return times.isEmpty() && Arrays.stream(behind).allMatch(time -> time == Long.MAX_VALUE);
  }

  static long[] filled(int clocks, long time) {
    long[] times = new long[clocks];
    Arrays.fill(times, time);
    return times;
  }

  /** Raises the first times to the second, and returns them. */
  static long[] raise(long[] times, long[] others) {
    Arrays.setAll(times, clock -> Math.max(times[clock], others[clock]));
    return times;
  }

  static void lower(long[] times, long[] others) {
    Arrays.setAll(times, clock -> Math.min(times[clock], others[clock]));
  }
}
