package dev.pannage.run;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.Span;
import dev.pannage.io.Target;
import java.time.Instant;
import java.util.List;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ReadableConfig;
import org.jspecify.annotations.Nullable;

/** How a stream lasts from one run to the next: in a folder of ours, or in Flink's own ways. */
interface Keeping extends AutoCloseable {
  /** The same for each run of one stream, so that a sink can tell what an earlier run has left. */
  ConfigOption<String> ID = ConfigOptions.key("pannage.stream.id").stringType().noDefaultValue();

  /** Whether an earlier run has done what comes before the stream. */
  boolean resumes();

  /** Whether an earlier run has begun this output. */
  boolean continues(Target output);

  /** Throws unless the job can run. Nothing has been changed yet. */
  void check(Job job, List<Span> skipped);

  /** Comes before the script's first command. */
  void claim();

  /** Flink's settings for the job, and those of Pannage that hold unless the user has given any. */
  Configuration settings(Job job, ReadableConfig given);

  /** A refusal of the earlier state, with the way around it. */
  Diagnostic explain(Diagnostic incompatible);

  /** Comes just before the job is submitted. */
  void begin(Job job);

  /** What the user is told once it is. */
  List<String> greeting(JobID job);

  /** When the latest checkpoint was taken, if that is known. It is asked while the job runs. */
  @Nullable Instant lastCheckpoint();

  /** Where a stop saves the state. */
  String savepointFolder();

  /** Notes how the job has ended, and gives the user's next step, or nothing. */
  String end(Ending ending, @Nullable String savepoint);

  @Override
  void close();

  enum Ending {
    /** Its inputs have ended, or it was drained. */
    COMPLETE,
    STOPPED,
    FAILED
  }
}
