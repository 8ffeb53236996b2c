package dev.pannage.run;

import dev.pannage.progress.StatusLine;
import dev.pannage.progress.StreamProgress;
import dev.pannage.site.Warning;
import dev.pannage.site.WarningCount;
import dev.pannage.stage.RowCounts;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.core.execution.JobClient;
import org.jspecify.annotations.Nullable;

/** Tells what a running stream does: its warnings as they arise, its restarts, and its progress. */
final class StreamWatch implements AutoCloseable {
  private static final long ANSWER_SECONDS = 5;

  /** How often a warning that keeps arising is shown again. */
  private static final Duration REMINDER = Duration.ofMinutes(1);

  private record Shown(long count, Instant at) {}

  private final JobClient client;
  private final StreamBuild build;
  private final Reporter reporter;
  private final @Nullable StreamProgress progress;
  private final Map<List<Object>, Shown> shown = new HashMap<>();
  private boolean isRestarting;

  StreamWatch(JobClient client, StreamBuild build, Reporter reporter, @Nullable StatusLine line) {
    this.client = client;
    this.build = build;
    this.reporter = reporter;
    this.progress = line == null ? null : new StreamProgress(line);
  }

  void look(@Nullable Instant lastCheckpoint) throws InterruptedException {
    try {
      JobStatus status = client.getJobStatus().get(ANSWER_SECONDS, TimeUnit.SECONDS);
      if (status == JobStatus.RESTARTING && !isRestarting) {
        reporter.tell("a task has failed, so the stream goes back to its last checkpoint");
      }
      isRestarting = status == JobStatus.RESTARTING;
      if (status == JobStatus.RUNNING) {
        show(client.getAccumulators().get(ANSWER_SECONDS, TimeUnit.SECONDS), lastCheckpoint);
      }
    } catch (ExecutionException | TimeoutException busyOrEnded) {
      // The job's result tells what matters.
    }
  }

  private void show(Map<String, Object> accumulators, @Nullable Instant lastCheckpoint) {
    Instant now = Instant.now();
    long late = 0;
    for (WarningCount total : WarningCount.total(StreamBuild.warnings(accumulators))) {
      List<Object> key = List.of(total.location(), total.warning());
      Shown last = shown.get(key);
      if (last == null || (total.count() > last.count && now.isAfter(last.at.plus(REMINDER)))) {
        reporter.report(total.toString());
        shown.put(key, new Shown(total.count(), now));
      }
      boolean isSetAside =
          total.warning() == Warning.LATE_ROW || total.warning() == Warning.NO_TIME;
      late += isSetAside ? total.count() : 0;
    }
    if (progress != null) {
      List<RowCounts> tasks = StreamBuild.rows(accumulators);
      long read = tasks.stream().mapToLong(RowCounts::read).sum();
      progress.show(now, read, build.written(tasks), late, lastCheckpoint);
    }
  }

  @Override
  public void close() {
    if (progress != null) {
      progress.close();
    }
  }
}
