package dev.pannage.cli;

import dev.pannage.run.ExitStatus;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.jline.utils.Signals;

/** What {@code bin/pannage} does differently for a stream. */
final class StreamProcess {
  /** The first asks for a stop in good order, and the second for one at once. */
  private static final int PATIENT_SIGNALS = 2;

  private StreamProcess() {}

  /**
   * Adds to the settings of the embedded cluster, and takes over the signals that end a process.
   */
  static void prepare(Configuration cluster, int tasks) {
    // Tasks send their counts with their heartbeats.
    if (!cluster.contains(HeartbeatManagerOptions.HEARTBEAT_INTERVAL)) {
      cluster.set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofSeconds(1));
    }
    if (tasks > 0 && !cluster.contains(TaskManagerOptions.NUM_TASK_SLOTS)) {
      cluster.set(TaskManagerOptions.NUM_TASK_SLOTS, tasks);
    }
    // A shutdown hook would be too late: Flink's own remove the files that a savepoint needs.
    Thread main = Thread.currentThread();
    AtomicInteger signals = new AtomicInteger();
    for (String name : List.of("INT", "TERM", "HUP")) {
      Signals.register(
          name,
          () -> {
            if (signals.incrementAndGet() > PATIENT_SIGNALS) {
              Runtime.getRuntime().halt(ExitStatus.OTHER_EXCEPTION.code());
            }
            main.interrupt();
          });
    }
  }
}
