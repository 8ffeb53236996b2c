package dev.pannage.run;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.io.Target;
import dev.pannage.resume.StateHome;
import dev.pannage.stream.StreamSettings;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.HighAvailabilityOptions;
import org.apache.flink.configuration.PipelineOptionsInternal;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.jspecify.annotations.Nullable;

/** Leaves a stream to a cluster's checkpoints, and to the savepoints that its user asks for. */
final class ClusterKeeping implements Keeping {

  private final ReadableConfig cluster;
  private final @Nullable String savepoint;

  /** A JobManager that takes over an application runs its program again, and keeps the job. */
  private final boolean mayBeRerun;

  private String savepoints = "";

  ClusterKeeping(ReadableConfig cluster) {
    this.cluster = cluster;
    savepoint = cluster.get(StateRecoveryOptions.SAVEPOINT_PATH);
    mayBeRerun =
        cluster.getOptional(PipelineOptionsInternal.PIPELINE_FIXED_JOB_ID).isPresent()
            && !cluster.get(HighAvailabilityOptions.HA_MODE).equalsIgnoreCase("none");
  }

  @Override
  public boolean resumes() {
    return savepoint != null || mayBeRerun;
  }

  @Override
  public boolean continues(Target output) {
    return resumes();
  }

  @Override
  public void check(Job job, List<Span> skipped) {
    Configuration given = Configuration.fromMap(cluster.toMap());
    given.addAll(job.properties().flink());
    StreamDefaults.check(given, true);
    if (savepoint == null && !skipped.isEmpty()) {
      throw Diagnostic.error(
              ErrorCode.SECOND_JOB,
              skipped.get(0),
              "a JobManager that takes over would do this again, while the stream goes on")
          .hint("with high availability, do it before the application is started")
          .toException();
    }
  }

  @Override
  public void claim() {}

  @Override
  public Configuration settings(Job job, ReadableConfig given) {
    savepoints =
        given
            .getOptional(CheckpointingOptions.SAVEPOINT_DIRECTORY)
            .orElse(besideCheckpoints(given, "savepoints"));
    Configuration settings = StreamDefaults.restarts(given);
    settings.addAll(places(job, given));
    return settings;
  }

  /** The stream's name, and the folder of its late rows if it has one for checkpoints. */
  static Configuration places(Job job, ReadableConfig given) {
    Set<String> ends = new TreeSet<>(StreamFiles.locations(job));
    job.outputs().stream()
        .flatMap(output -> output.loads().stream())
        .filter(job::streams)
        .forEach(load -> ends.add(load.source().location()));
    String name = StateHome.nameOf(String.valueOf(job.properties().jobName()), List.copyOf(ends));
    Configuration places = new Configuration().set(ID, name);
    return given.get(CheckpointingOptions.CHECKPOINTS_DIRECTORY) == null
        ? places
        : places.set(StreamSettings.LATE_DIR, besideCheckpoints(given, "late/" + name));
  }

  private static String besideCheckpoints(ReadableConfig given, String name) {
    return given.get(CheckpointingOptions.CHECKPOINTS_DIRECTORY).replaceFirst("/*$", "/") + name;
  }

  @Override
  public Diagnostic explain(Diagnostic incompatible) {
    return incompatible;
  }

  @Override
  public void begin(Job job) {}

  @Override
  public List<String> greeting(JobID job) {
    return List.of(
        savepoint == null ? "starting a new stream" : "resuming the stream from " + savepoint,
        "  it runs until: flink stop --savepointPath " + savepoints + " " + job);
  }

  @Override
  public @Nullable Instant lastCheckpoint() {
    return null;
  }

  @Override
  public String savepointFolder() {
    return savepoints;
  }

  @Override
  public String end(Ending ending, @Nullable String saved) {
    return saved == null || ending == Ending.COMPLETE
        ? ""
        : "stopped; 'flink run -s " + saved + "' resumes the stream";
  }

  @Override
  public void close() {}
}
