package dev.pannage.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joda.time.DateTime;
import org.junit.jupiter.api.Test;

/** Two tasks and their coordinator, with one clock. */
class SharedTimeTest {
  private final SharedTime shared = new SharedTime(2, 1);
  private final EventClock clock = new EventClock();
  private final List<TaskTime> tasks =
      List.of(new TaskTime(new EventClock[] {clock}), new TaskTime(new EventClock[] {clock}));
  private long reached = EventClock.NONE;

  private void read(int task, long round, int lane, long time) {
    clock.see(new DateTime(time));
    tasks.get(task).collect(round, lane);
  }

  private long mark(int task, long round, int... lanesBehind) {
    TimeReport report = tasks.get(task).report(round, lanesBehind);
    TimeReport.Reached answer = report == null ? null : shared.accept(task, report);
    reached = answer == null ? reached : answer.times()[0];
    return reached;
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
}
