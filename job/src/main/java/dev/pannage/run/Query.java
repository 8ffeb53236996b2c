package dev.pannage.run;

import static java.util.Objects.requireNonNull;

import dev.pannage.ast.Relation;
import dev.pannage.binder.Binder;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.files.WorkingFolder;
import dev.pannage.flink.Dataflow;
import dev.pannage.flink.StreamDataflow;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.streaming.StreamPlan;
import dev.pannage.type.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** Some relations of a script, checked and planned as one job that gives their binary rows. */
public final class Query {
  private final List<Result> results = new ArrayList<>();
  private final Job job;
  private final WorkingFolder folder;

  /**
   * One of the relations.
   *
   * @param schema null if it is unknown
   * @param isOrdered whether the script fixes the order of its rows
   */
  public record Result(String alias, @Nullable List<Field> schema, boolean isOrdered) {}

  Query(Binder binder, Surroundings surroundings, List<Relation.Reference> aliases, boolean casts) {
    List<Output> outputs = new ArrayList<>();
    for (Relation.Reference alias : aliases) {
      Store root = binder.handOver(alias, casts);
      List<Field> fields = requireNonNull(binder.fields(alias.alias()));
      results.add(new Result(alias.alias(), fields.isEmpty() ? null : fields, isOrdered(root)));
      outputs.add(new Output(root, null));
    }
    job = surroundings.job(outputs);
    folder = surroundings.folder().atStart();
  }

  private static boolean isOrdered(Store root) {
    Plan node = root.input();
    while (!(node instanceof Plan.Order
        || (node instanceof Plan.Rank rank && !rank.keys().isEmpty()))) {
      if (!node.passesThrough() || node.inputs().isEmpty()) {
        return false;
      }
      node = node.inputs().get(0);
    }
    return true;
  }

  public List<Result> results() {
    return List.copyOf(results);
  }

  public boolean isStream() {
    return !job.unbounded().isEmpty();
  }

  /** Runs the job as a DUMP's is run. The console gets rows in the {@link BinaryLayout}. */
  public void run(Cluster cluster, Console console, Reporter reporter) {
    if (isStream()) {
      StreamRun.ofJob(new StreamRun(cluster, console, reporter, job.properties()), job);
      return;
    }
    Execution execution = new Execution(cluster, console, reporter);
    execution.run(job);
    execution.conclude();
  }

  /** Makes the job a part of another, whose owner submits it. */
  public Dataflow addTo(StreamExecutionEnvironment environment) {
    Dataflow flow = Dataflow.buildWithin(environment, job.optimizedPlan(), job.settings());
    ship(environment);
    return flow;
  }

  /** The same for a stream. Checkpoints are the owner's to set up. */
  public StreamDataflow addStreamTo(StreamExecutionEnvironment environment) {
    for (Output output : job.outputs()) {
      if (!StreamPlan.isStream(output.root(), job.unbounded())) {
        throw Diagnostic.error(
                ErrorCode.SECOND_JOB,
                output.root().origin().span(),
                "this reads no stream, and so cannot share a job with the aliases that do")
            .toException();
      }
    }
    Job part =
        StreamBuild.completed(
            job, ClusterKeeping.places(job, environment.getConfiguration()), folder);
    StreamDataflow flow =
        StreamDataflow.buildWithin(
            environment, StreamBuild.plan(part), part.settings(), StreamBuild.ends(part));
    ship(environment);
    return flow;
  }

  private void ship(StreamExecutionEnvironment environment) {
    try {
      // It stays open, since only the end of the JVM tells that the job has been submitted.
      Shipment unused = new Shipment(job.files(), environment);
    } catch (IOException e) {
      throw Failure.ofOutput(e);
    }
  }
}
