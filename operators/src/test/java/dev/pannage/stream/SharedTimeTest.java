package dev.pannage.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Two tasks and their coordinator, with one clock. */
class SharedTimeTest {
  private static final Patience PATIENCE = new Patience(0, 1000, 50);
  private static final long[] NOTHING = {EventClock.NONE};

  private final SharedTime shared = new SharedTime(2, 1, PATIENCE);
  private final Idleness idleness = new Idleness(2, List.of(0), PATIENCE);
  private final EventClock clock = new EventClock();
  private final List<TaskTime> tasks =
      List.of(new TaskTime(new EventClock[] {clock}), new TaskTime(new EventClock[] {clock}));
  private long now = 5000;
  private long[] otherLoad = NOTHING;

  private void read(int task, long round, int lane, long time) {
    clock.horizon = PATIENCE.horizon(now);
    clock.see(time);
    tasks.get(task).collect(round, lane);
  }

  private long mark(int task, long round, int... lanesBehind) {
    TimeReport report = tasks.get(task).report(round, lanesBehind);
    if (report != null) {
      long[] skipTo = idleness.follow(task, report, now, List.of(otherLoad));
      TimeReport.Reached answer = shared.accept(task, report, now, skipTo);
      clock.watermark = answer == null ? clock.watermark : answer.times()[0];
    }
    return clock.watermark;
  }

  private long markBoth(long round) {
    mark(0, round);
    return mark(1, round);
  }

  @Test
  void aRoundCountsOnceEveryTaskHasReadIt() {
    read(0, 1, 0, 100);
    read(0, 2, 0, 900);
    assertThat(mark(0, 2)).isEqualTo(EventClock.NONE);
    assertThat(mark(1, 1)).isEqualTo(100);
    assertThat(mark(1, 2)).isEqualTo(900);
  }

  @Test
  void onlyTheLanesThatAreBehindHoldTimeBack() {
    read(0, 1, 7, 900);
    assertThat(mark(0, 1)).isEqualTo(EventClock.NONE);
    assertThat(mark(1, 1, 8, 9)).isEqualTo(EventClock.NONE);
    read(1, 1, 8, 200);
    assertThat(mark(1, 1, 8, 9)).isEqualTo(EventClock.NONE);
    read(1, 1, 9, 300);
    assertThat(mark(1, 1, 8, 9)).isEqualTo(200);
    assertThat(mark(1, 1, 9)).isEqualTo(300);
    assertThat(mark(1, 1)).isEqualTo(900);
    assertThat(mark(1, 2, 8)).isEqualTo(900);
  }

  @Test
  void aFarFutureTimeCountsAsThePresentOnceAndNotForItsLane() {
    read(0, 1, 7, 99_000);
    read(1, 1, 8, 100);
    read(1, 1, 8, 98_000);
    mark(0, 1);
    assertThat(mark(1, 1, 8)).isEqualTo(100);
    assertThat(mark(1, 1)).isEqualTo(5000);
    now = 5500;
    assertThat(markBoth(2)).isEqualTo(5000);
    assertThat(clock.latest()).isEqualTo(5000);
  }

  @Test
  void aStreamThatStartsInTheFutureGoesOnThere() {
    read(0, 1, 0, 90_000);
    assertThat(markBoth(1)).isEqualTo(90_000);
    read(0, 2, 0, 100);
    read(1, 2, 0, 99_000);
    assertThat(markBoth(2)).isEqualTo(99_000);
    assertThat(clock.latest()).isEqualTo(99_000);
  }

  @Test
  void anIdleLoadFollowsOnceAllItsTasksHaveStillFoundNothing() {
    otherLoad = new long[] {700};
    assertThat(markBoth(1)).isEqualTo(EventClock.NONE);
    now += 51;
    otherLoad = new long[] {800};
    assertThat(mark(0, 2)).isEqualTo(EventClock.NONE);
    assertThat(mark(1, 2)).isEqualTo(700);
    now += 51;
    mark(0, 3, 9);
    assertThat(markBoth(4)).as("after a lane was behind").isEqualTo(700);
    now += 51;
    read(1, 5, 0, 750);
    assertThat(markBoth(5)).as("after a row").isEqualTo(750);
  }
}
