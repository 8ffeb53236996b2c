package dev.pannage.harness;

import dev.pannage.io.FileSources;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.BatchExecutionOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.NettyShuffleEnvironmentOptions;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.SlowTaskDetectorOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.connector.base.source.reader.SourceReaderOptions;
import org.apache.flink.runtime.client.JobStatusMessage;
import org.apache.flink.runtime.execution.ExecutionState;
import org.apache.flink.runtime.highavailability.nonha.embedded.HaLeadershipControl;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.util.TestStreamEnvironment;

/** A MiniCluster for one job at a time, which is quick to speculate and can lose its parts. */
public final class UnsteadyCluster {
  private static final int SLOTS = 3;
  private static final String LOOPBACK = "127.0.0.1";

  private final MiniCluster flink;
  private int oldestTaskManager;

  public UnsteadyCluster() throws Exception {
    Configuration settings =
        new Configuration()
            .set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.ofMebiBytes(64))
            .set(NettyShuffleEnvironmentOptions.NETWORK_SORT_SHUFFLE_MIN_BUFFERS, 16)
            .set(JobManagerOptions.BIND_HOST, LOOPBACK)
            .set(TaskManagerOptions.BIND_HOST, LOOPBACK)
            .set(TaskManagerOptions.HOST, LOOPBACK)
            .set(RestOptions.BIND_ADDRESS, LOOPBACK)
            .set(RestOptions.BIND_PORT, "0")
            .set(SourceReaderOptions.ELEMENT_QUEUE_CAPACITY, FileSources.QUEUE_CAPACITY)
            .set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO)
            .set(BatchExecutionOptions.SPECULATIVE_ENABLED, true)
            .set(BatchExecutionOptions.BLOCK_SLOW_NODE_DURATION, Duration.ZERO)
            .set(SlowTaskDetectorOptions.CHECK_INTERVAL, Duration.ofMillis(100))
            .set(SlowTaskDetectorOptions.EXECUTION_TIME_BASELINE_LOWER_BOUND, Duration.ZERO)
            .set(SlowTaskDetectorOptions.EXECUTION_TIME_BASELINE_RATIO, 0.3);
    flink =
        new MiniCluster(
            new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setHaServices(MiniCluster.HaServices.WITH_LEADERSHIP_CONTROL)
                .setNumTaskManagers(2)
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
    flink.start();
  }

  public StreamExecutionEnvironment environment(Configuration settings, boolean isAttached) {
    StreamExecutionEnvironment environment =
        new TestStreamEnvironment(flink, settings, SLOTS, List.of(), List.of());
    environment.configure(new Configuration().set(DeploymentOptions.ATTACHED, isAttached));
    return environment;
  }

  /** All the results that they hold go with them. */
  public void replaceTaskManagers() throws Exception {
    CompletableFuture.allOf(
            flink.terminateTaskManager(oldestTaskManager++),
            flink.terminateTaskManager(oldestTaskManager++))
        .get();
    flink.startTaskManager();
    flink.startTaskManager();
  }

  /** Has the job start over, as when a standby JobManager takes it. */
  public void replaceJobMaster() {
    HaLeadershipControl leaders = flink.getHaLeadershipControl().orElseThrow();
    JobID job = runningJob().orElseThrow();
    leaders.revokeJobMasterLeadership(job).join();
    leaders.grantJobMasterLeadership(job).join();
  }

  public void cancelJob() {
    flink.cancelJob(runningJob().orElseThrow()).join();
  }

  public boolean isIdle() {
    return runningJob().isEmpty();
  }

  public boolean hasFinished(String operator) {
    return flink
        .getExecutionGraph(runningJob().orElseThrow())
        .join()
        .getAllVertices()
        .values()
        .stream()
        .anyMatch(
            vertex ->
                vertex.getName().contains(operator)
                    && vertex.getAggregateState() == ExecutionState.FINISHED);
  }

  private Optional<JobID> runningJob() {
    return flink.listJobs().join().stream()
        .filter(job -> !job.getJobState().isGloballyTerminalState())
        .map(JobStatusMessage::getJobId)
        .findFirst();
  }

  public void close() throws Exception {
    flink.close();
  }
}
