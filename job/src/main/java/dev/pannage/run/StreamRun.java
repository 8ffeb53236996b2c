package dev.pannage.run;

import static java.util.Objects.requireNonNull;

import dev.pannage.ast.Statement;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.flink.Settings;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a script that has a stream: first what leads up to it, and then its job, until a stop. */
final class StreamRun extends Execution implements AutoCloseable {
  private final Cluster cluster;
  private final Console console;
  private final Reporter reporter;
  private final Keeping keeping;
  private List<Span> skipped = List.of();
  private boolean wasInterrupted;

  StreamRun(Cluster cluster, Console console, Reporter reporter, ScriptProperties properties) {
    super(cluster, console, reporter);
    this.cluster = cluster;
    this.console = console;
    this.reporter = reporter;
    keeping =
        cluster.link() == Cluster.Link.IN_PROCESS
            ? new LocalKeeping(properties, console.folder(), reporter)
            : new ClusterKeeping(
                cluster.environments().apply(properties.flink()).getConfiguration());
  }

  /** Rehearses the script and runs it, each with an interpreter of its own. */
  static void ofScript(
      StreamRun run, List<Statement> statements, Function<Effects, Interpreter> interpreters) {
    try (run) {
      Rehearsal rehearsal = new Rehearsal(run.reporter, true);
      StreamBatch foreseen = run.interpret(statements, interpreters.apply(rehearsal));
      run.prepare(foreseen.job(), foreseen.skipped(), rehearsal);
      StreamBatch unused = run.interpret(statements, interpreters.apply(run));
      run.conclude();
    }
  }

  /** Runs a job that has nothing before it. */
  static void ofJob(StreamRun run, Job job) {
    try (run) {
      run.prepare(job, List.of(), new Rehearsal(run.reporter, true));
      run.run(job);
    }
  }

  private StreamBatch interpret(List<Statement> statements, Interpreter interpreter) {
    StreamBatch stream = requireNonNull(interpreter.stream());
    if (keeping.resumes()) {
      stream.resume();
    }
    interpreter.run(statements);
    return stream;
  }

  private void prepare(@Nullable Job job, List<Span> leftOut, Rehearsal rehearsal) {
    skipped = leftOut;
    if (job != null && cluster.link() != Cluster.Link.PLAN_ONLY) {
      StreamFiles.check(job, rehearsal, keeping::continues);
    }
    rehearsal.conclude();
    if (job != null) {
      keeping.check(job, skipped);
      keeping.claim();
      if (job.properties().flink().get(Settings.PROFILE)) {
        reporter.report(
            Diagnostic.warning(ErrorCode.USAGE, null, "-profile does not measure a stream")
                .hint("run the script without -stream to profile it")
                .render());
      }
    }
    if (!skipped.isEmpty()) {
      List<String> lines = skipped.stream().map(span -> "" + span.line()).distinct().toList();
      reporter.tell(
          "skipping what comes before the stream, which has begun: line"
              + (lines.size() == 1 ? " " : "s ")
              + String.join(", ", lines));
    }
  }

  @Override
  public void run(Job job) {
    if (job.unbounded().isEmpty()) {
      super.run(job);
      return;
    }
    // A resumed run will skip the earlier jobs, so they must all have succeeded.
    awaitRunning();
    conclude();
    for (Output output :
        cluster.link() == Cluster.Link.PLAN_ONLY ? List.<Output>of() : job.outputs()) {
      if (output.folder() != null && !keeping.continues(output.folder())) {
        StreamFiles.newOutput(output)
            .ifPresent(
                taken -> {
                  throw new Failure(taken.toException());
                });
      }
    }
    StreamJob stream = new StreamJob(job, cluster, console, reporter, keeping);
    try {
      stream.run(closingReport());
    } finally {
      wasInterrupted = stream.wasInterrupted();
    }
  }

  @Override
  public void close() {
    report();
    keeping.close();
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
