package dev.pannage.run;

import java.util.function.Function;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * Where jobs run.
 *
 * @param environments makes the environment of one job from the script's Flink settings
 */
public record Cluster(Function<Configuration, StreamExecutionEnvironment> environments, Link link) {
  /** How the session is connected to its jobs, which decides where a DUMP's rows go. */
  public enum Link {
    /** Tasks run in this JVM, and write straight to the session's output. */
    IN_PROCESS,
    /** The session waits for each job, and collects its rows over the network. */
    ATTACHED,
    /** Nobody stays to read, so DUMPs share the STOREs' job and go to Flink's print sink. */
    DETACHED,
    /** As detached, and Flink accepts only one job: the web UI's rule. */
    SINGLE_JOB,
    /** Flink wants only the graph of the single job, so no command may run. */
    PLAN_ONLY;

    boolean readsRows() {
      return this == IN_PROCESS || this == ATTACHED;
    }

    boolean allowsOneJob() {
      return this == SINGLE_JOB || this == PLAN_ONLY;
    }
  }
}
