package dev.pannage.run;

import dev.pannage.ast.Statement;
import dev.pannage.ast.Verb;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.explain.Places;
import dev.pannage.files.FileCommands;
import dev.pannage.files.FileTree;
import dev.pannage.files.ShellCommand;
import dev.pannage.files.WorkingFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Runs a script's jobs and commands. As in Pig, a failed STORE does not stop the script. */
class Execution implements Effects {
  private final Cluster cluster;
  private final Console console;
  private final Reporter reporter;
  private final Places places;
  private final ClosingReport report;
  private final List<Output> unwritten = new ArrayList<>();
  private @Nullable FlinkJob running;
  private int jobs;
  private int failures;

  Execution(Cluster cluster, Console console, Reporter reporter) {
    this.cluster = cluster;
    this.console = console;
    this.reporter = reporter;
    this.places = new Places(WorkingFolder.of(console.folder()).start());
    this.report = new ClosingReport(reporter, places);
  }

  /** Waits for the last job, unless it is detached, and throws if any job has failed. */
  void conclude() {
    if (running != null && running.isAttached()) {
      awaitRunning();
    }
    report();
    if (failures > 0) {
      throw new Failure(
          failures == jobs ? ExitStatus.FAILURE : ExitStatus.PARTIAL_FAILURE,
          jobs == 1 ? "" : failures + " of " + jobs + " jobs failed");
    }
  }

  /** Prints the report of the jobs that have succeeded since the last one. */
  void report() {
    report.print();
  }

  final ClosingReport closingReport() {
    return report;
  }

  @Override
  public void expect(Output output) {
    unwritten.add(output);
  }

  @Override
  public void run(Job job) {
    awaitRunning();
    unwritten.clear();
    List<Diagnostic> taken =
        job.outputs().stream().flatMap(output -> FileChecks.output(output).stream()).toList();
    if (!taken.isEmpty() && cluster.link() != Cluster.Link.PLAN_ONLY) {
      throw new Failure(new ScriptException(taken));
    }
    jobs++;
    attempt(job, () -> running = FlinkJob.submit(job, cluster, console));
    if (cluster.link().readsRows()) {
      awaitRunning();
    }
  }

  final void awaitRunning() {
    FlinkJob last = running;
    running = null;
    if (last != null) {
      attempt(last.job(), () -> report.add(last.await()));
    }
  }

  private void attempt(Job job, Runnable step) {
    try {
      step.run();
    } catch (JobFailure failure) {
      String message = reporter.explain(failure, job.outputs());
      if (!cluster.link().readsRows()
          || job.properties().isOn(ScriptProperties.STOP_ON_FAILURE, false)
          || job.outputs().stream().anyMatch(Output::isDump)) {
        throw new Failure(ExitStatus.PIG_EXCEPTION, message);
      }
      reporter.report(message);
      failures++;
    }
  }

  @Override
  public void run(Statement.Command command, WorkingFolder folder) {
    awaitRunning();
    if (cluster.link() == Cluster.Link.PLAN_ONLY) {
      return;
    }
    if (command.verb() == Verb.SH) {
      ShellCommand.run(command, console.folder(), console.out(), console.err());
    } else {
      FileCommands.run(command, folder, console.out());
    }
  }

  @Override
  public void print(Supplier<String> text, @Nullable String location) {
    write(text.get(), location, "plan.txt");
  }

  @Override
  public void inspect(Function<Inspections, String> text, @Nullable String location, String name) {
    try {
      write(text.apply(new Inspections(cluster, places, this::runAside)), location, name);
    } catch (JobFailure failure) {
      throw new Failure(ExitStatus.PIG_EXCEPTION, reporter.explain(failure));
    }
  }

  /** Runs a job that is none of the script's own. */
  private JobResult runAside(Job job) {
    return FlinkJob.submit(job, cluster, console).await();
  }

  private void write(String text, @Nullable String location, String name) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    try {
      if (location == null) {
        console.out().write(bytes);
        console.out().flush();
      } else if (cluster.link() != Cluster.Link.PLAN_ONLY) {
        try (OutputStream file = FileTree.create(FileTree.within(new Path(location), name))) {
          file.write(bytes);
        }
      }
    } catch (IOException e) {
      throw Failure.ofOutput(e);
    }
  }

  /** The rehearsal has shown the warning. */
  @Override
  public void warn(Diagnostic warning) {}

  @Override
  public void reject(ScriptException mistake) {
    throw new Failure(mistake);
  }

  /** The rehearsal has reported it. */
  @Override
  public void doubt(ScriptException mistake) {}

  @Override
  public boolean mayChange(String pattern) {
    return false;
  }

  @Override
  public List<Output> unwritten() {
    return unwritten;
  }
}
