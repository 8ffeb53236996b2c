package dev.pannage.run;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.files.WorkingFolder;
import dev.pannage.io.Target;
import dev.pannage.resume.Snapshot;
import dev.pannage.resume.StateFolder;
import dev.pannage.resume.StateHome;
import dev.pannage.stream.StreamSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.UUID;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.core.execution.RecoveryClaimMode;
import org.apache.flink.util.FileUtils;
import org.jspecify.annotations.Nullable;

/** Keeps an embedded stream in a {@link StateFolder}, from which the same command resumes it. */
final class LocalKeeping implements Keeping {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(ZoneId.systemDefault());

  private final StateFolder state;
  private final boolean isTemporary;
  private final boolean resumes;
  private final Reporter reporter;
  private final String savepoint;
  private final String origin;

  /** Without a state folder among the properties, the state lasts only for this run. */
  LocalKeeping(ScriptProperties properties, Path workingFolder, Reporter reporter) {
    this.reporter = reporter;
    String named = properties.get(ScriptProperties.STATE_DIR);
    isTemporary = named == null;
    state =
        StateFolder.open(
            named == null
                ? Path.of(
                    System.getProperty("java.io.tmpdir"), "pannage-stream-" + UUID.randomUUID())
                : workingFolder.resolve(named).normalize(),
            properties.isOn(ScriptProperties.FRESH, false));
    String given = properties.flink().get(StateRecoveryOptions.SAVEPOINT_PATH, "");
    if (!given.isEmpty()) {
      given = given.contains(":") ? given : "file:" + workingFolder.resolve(given).normalize();
    }
    if (state.hasBegun() && !given.isEmpty() && !given.equals(state.firstSavepoint())) {
      state.close();
      throw Diagnostic.error(
              ErrorCode.CANNOT_RESUME,
              null,
              "the stream was given a savepoint, but has a state of its own in %s",
              state.path())
          .hint("name another folder with -state, or drop that state with -fresh")
          .toException();
    }
    savepoint = given.isEmpty() ? state.firstSavepoint() : given;
    resumes = state.hasBegun() || !savepoint.isEmpty();
    origin = describeOrigin();
  }

  private String describeOrigin() {
    Snapshot latest = state.latest();
    if (latest != null) {
      return "resuming the stream from where it was at " + TIME.format(latest.taken());
    }
    if (!savepoint.isEmpty()) {
      return "resuming the stream from " + WorkingFolder.show(savepoint);
    }
    return state.hasBegun()
        ? "starting the stream again, since its last run ended before any checkpoint"
        : "starting a new stream";
  }

  @Override
  public boolean resumes() {
    return resumes;
  }

  @Override
  public boolean continues(Target output) {
    return state.hasWritten(output.location()) || (state.latest() == null && !savepoint.isEmpty());
  }

  @Override
  public void check(Job job, List<Span> skipped) {
    Configuration given = job.properties().flink();
    StreamDefaults.check(given, false);
    if (given.contains(CheckpointingOptions.CHECKPOINTS_DIRECTORY)) {
      reporter.report(
          Diagnostic.warning(
                  ErrorCode.BAD_SETTING,
                  null,
                  "%s is ignored: it is for a cluster",
                  CheckpointingOptions.CHECKPOINTS_DIRECTORY.key())
              .hint("-state names the folder of an embedded stream")
              .render());
    }
    StreamFiles.requireEarlierOutputs(job, state);
  }

  @Override
  public void claim() {
    state.claim();
  }

  @Override
  public Configuration settings(Job job, ReadableConfig given) {
    // A retry would print rows again.
    boolean prints = job.outputs().stream().anyMatch(output -> output.folder() == null);
    Configuration settings =
        prints ? new Configuration() : StreamDefaults.restarts(job.properties().flink());
    if (prints && !job.properties().flink().contains(RestartStrategyOptions.RESTART_STRATEGY)) {
      settings.set(RestartStrategyOptions.RESTART_STRATEGY, "none");
    }
    settings
        .set(CheckpointingOptions.CHECKPOINT_STORAGE, "filesystem")
        .set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, "file:" + state.runFolder())
        // A watched folder leaves this one out, should it lie within.
        .set(CheckpointingOptions.SAVEPOINT_DIRECTORY, "file:" + state.path())
        .set(CheckpointingOptions.CREATE_CHECKPOINT_SUB_DIR, false)
        .set(
            CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
            ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION)
        .set(StateRecoveryOptions.RESTORE_MODE, RecoveryClaimMode.NO_CLAIM)
        .set(StreamSettings.LATE_DIR, "file:" + state.lateFolder())
        .set(ID, StateHome.nameOf(state.path().toString(), List.of(state.path().toString())));
    Snapshot latest = state.latest();
    String start = latest != null ? "file:" + latest.folder() : savepoint;
    if (!start.isEmpty()) {
      settings.set(StateRecoveryOptions.SAVEPOINT_PATH, start);
    }
    // All the tasks of a stream run at once, and no further TaskManager will come.
    given
        .getOptional(TaskManagerOptions.NUM_TASK_SLOTS)
        .ifPresent(slots -> settings.set(StreamSettings.MAX_TASKS, slots));
    return settings;
  }

  @Override
  public Diagnostic explain(Diagnostic incompatible) {
    return state.latest() == null ? incompatible : state.withRemedy(incompatible);
  }

  @Override
  public void begin(Job job) {
    state.begin(savepoint, StreamFiles.locations(job));
  }

  @Override
  public List<String> greeting(JobID job) {
    return isTemporary
        ? List.of()
        : List.of(origin, "  its state is in " + state.path() + "; -fresh starts it afresh");
  }

  @Override
  public @Nullable Instant lastCheckpoint() {
    state.refresh();
    Snapshot latest = state.latest();
    return latest == null ? null : latest.taken();
  }

  @Override
  public String savepointFolder() {
    return "file:" + state.runFolder();
  }

  @Override
  public String end(Ending ending, @Nullable String saved) {
    state.refresh();
    Snapshot latest = state.latest();
    if (isTemporary || ending == Ending.COMPLETE || (ending == Ending.FAILED && latest == null)) {
      state.forget();
      return ending == Ending.COMPLETE && !isTemporary ? "the stream has ended" : "";
    }
    if (saved != null) {
      return "stopped; the same command resumes the stream";
    }
    return latest == null
        ? "stopped before any checkpoint; the same command starts the stream again"
        : "the same command resumes the stream from where it was at " + TIME.format(latest.taken());
  }

  @Override
  public void close() {
    state.close();
    if (isTemporary && !Files.exists(state.lateFolder())) {
      FileUtils.deleteDirectoryQuietly(state.path().toFile());
    }
  }
}
