package dev.pannage.run;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.files.WorkingFolder;
import dev.pannage.flink.StreamDumps;
import dev.pannage.stage.StageCode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * A stream's job on its way through Flink: built, submitted, watched, and stopped in good order.
 */
final class StreamJob {
  private static final long WATCH_MILLIS = 1000;
  private static final long RETRY_MILLIS = 50;
  private static final long CANCEL_SECONDS = 5;

  /** Flink takes no savepoint until all of a job's tasks run. */
  private static final Duration START_PATIENCE = Duration.ofSeconds(10);

  private static final Duration SAVEPOINT_PATIENCE = Duration.ofMinutes(2);

  private final Job job;
  private final Cluster cluster;
  private final Console console;
  private final Reporter reporter;
  private final Keeping keeping;
  private final StreamDumps dumps;
  private boolean wasInterrupted;
  private @Nullable String savepoint;

  StreamJob(Job job, Cluster cluster, Console console, Reporter reporter, Keeping keeping) {
    this.job = job;
    this.cluster = cluster;
    this.console = console;
    this.reporter = reporter;
    this.keeping = keeping;
    this.dumps = new StreamDumps(console.out());
  }

  /** Returns once the job is submitted if nobody stays to watch it, and else when it has ended. */
  void run(ClosingReport report) {
    try (dumps) {
      StreamExecutionEnvironment env = cluster.environments().apply(job.properties().flink());
      StreamBuild build = wire(env);
      keeping.begin(job);
      JobClient client = submit(env);
      keeping.greeting(client.getJobID()).forEach(reporter::tell);
      if (cluster.link().readsRows()) {
        dumps.follow(client);
        await(client, build, report);
      }
    } catch (JobFailure failure) {
      IOException unwritable = dumps.outputFailure();
      String next = keeping.end(Keeping.Ending.FAILED, null);
      if (unwritable != null) {
        throw Failure.ofOutput(unwritable);
      }
      String reason =
          isCancellation(failure)
              ? Diagnostic.error(ErrorCode.RUN_FAILED, null, "the stream was cancelled").render()
              : reporter.explain(failure, job.outputs());
      throw new Failure(ExitStatus.PIG_EXCEPTION, next.isEmpty() ? reason : reason + "\n  " + next);
    }
  }

  /** Whether the thread was interrupted, which stopped the stream. */
  boolean wasInterrupted() {
    return wasInterrupted;
  }

  private StreamBuild wire(StreamExecutionEnvironment env) {
    ReadableConfig given = env.getConfiguration();
    Configuration settings = StreamDefaults.beside(given);
    settings.addAll(keeping.settings(job, given));
    env.configure(settings);
    StreamBuild build;
    try {
      build =
          StreamBuild.of(
              StreamBuild.completed(job, settings, WorkingFolder.of(console.folder())), env);
    } catch (ScriptException refusal) {
      List<Diagnostic> reasons = new ArrayList<>(refusal.diagnostics());
      if (refusal.code() == ErrorCode.INCOMPATIBLE_STATE) {
        reasons.add(keeping.explain(reasons.remove(reasons.size() - 1)));
      }
      throw new Failure(new ScriptException(reasons));
    }
    build.flow().warnings().forEach(warning -> reporter.report(warning.render()));
    if (cluster.link() == Cluster.Link.IN_PROCESS) {
      build.flow().code().forEach(StageCode::compile);
    }
    connectDumps(build);
    return build;
  }

  private void connectDumps(StreamBuild build) {
    List<Output> outputs = job.outputs().stream().filter(Output::isDump).toList();
    StreamDumps.Place place =
        switch (cluster.link()) {
          case IN_PROCESS -> StreamDumps.Place.THIS_PROCESS;
          case ATTACHED -> StreamDumps.Place.CLIENT;
          default -> StreamDumps.Place.TASK_MANAGER;
        };
    for (int i = 0; i < outputs.size(); i++) {
      Output dump = outputs.get(i);
      if (dump.folder() != null) {
        StreamDumps.toFolder(build.flow().dumps().get(i), dump.root(), dump.folder(), build.ends());
      } else {
        dumps.print(build.flow().dumps().get(i), dump.root(), place, outputs.size() > 1);
      }
    }
  }

  private JobClient submit(StreamExecutionEnvironment env) {
    boolean ships =
        cluster.link() != Cluster.Link.IN_PROCESS && cluster.link() != Cluster.Link.PLAN_ONLY;
    try (Shipment unused = new Shipment(ships ? job.files() : List.of(), env)) {
      return env.executeAsync(job.properties().jobName());
    } catch (InterruptedException e) {
      throw Failure.ofInterrupt();
    } catch (Exception e) {
      throw new JobFailure(e);
    }
  }

  private void await(JobClient client, StreamBuild build, ClosingReport report) {
    CompletableFuture<JobExecutionResult> end = client.getJobExecutionResult();
    boolean drains = job.properties().isOn(ScriptProperties.DRAIN, false);
    boolean isStopped = false;
    try (StreamWatch watch = new StreamWatch(client, build, reporter, console.status())) {
      while (!isStopped && !hasEnded(end, WATCH_MILLIS)) {
        watch.look(keeping.lastCheckpoint());
        dumps.keepAlive();
        isStopped = dumps.outputFailure() != null;
      }
    } catch (InterruptedException e) {
      wasInterrupted = true;
      isStopped = true;
    }
    if (isStopped) {
      stop(client, end, drains);
    }
    Throwable failure = end.handle((result, thrown) -> thrown).getNow(null);
    if (failure != null && !(isStopped && isCancellation(failure))) {
      throw new JobFailure(failure);
    }
    boolean succeeded = end.isDone() && !end.isCompletedExceptionally();
    if (succeeded) {
      build.addTo(report, end.join().getAllAccumulatorResults());
      report.print();
    }
    boolean isComplete = succeeded && (!isStopped || drains);
    String next =
        keeping.end(isComplete ? Keeping.Ending.COMPLETE : Keeping.Ending.STOPPED, savepoint);
    if (!next.isEmpty()) {
      reporter.tell(next);
    }
    IOException unwritable = dumps.outputFailure();
    if (unwritable != null) {
      throw Failure.ofOutput(unwritable);
    }
  }

  private static boolean isCancellation(Throwable failure) {
    return ExceptionUtils.findThrowable(failure, JobCancellationException.class).isPresent();
  }

  private static boolean hasEnded(Future<?> work, long millis) throws InterruptedException {
    try {
      work.get(millis, TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException | TimeoutException e) {
      return work.isDone();
    }
  }

  /** Saves the state if that can be done, and otherwise leaves the last checkpoint to serve. */
  private void stop(JobClient client, CompletableFuture<JobExecutionResult> end, boolean drains) {
    try {
      Instant limit = Instant.now().plus(START_PATIENCE);
      while (savepoint == null && !end.isDone() && Instant.now().isBefore(limit)) {
        CompletableFuture<String> saving =
            client.stopWithSavepoint(drains, keeping.savepointFolder(), SavepointFormatType.NATIVE);
        if (!hasEnded(saving, WATCH_MILLIS)) {
          reporter.tell("saving the stream's state; a second signal stops it without that");
          if (!hasEnded(saving, SAVEPOINT_PATIENCE.toMillis())) {
            break;
          }
        }
        savepoint = saving.exceptionally(notYetRunning -> null).join();
        boolean unused =
            hasEnded(end, savepoint == null ? RETRY_MILLIS : SAVEPOINT_PATIENCE.toMillis());
      }
    } catch (InterruptedException again) {
      // Whoever asks twice does not want to wait.
    }
    try {
      if (!end.isDone()) {
        client.cancel().thenCompose(cancelling -> end).get(CANCEL_SECONDS, TimeUnit.SECONDS);
      }
    } catch (ExecutionException | TimeoutException | InterruptedException ended) {
      // This is how a cancelled job ends.
    }
  }
}
