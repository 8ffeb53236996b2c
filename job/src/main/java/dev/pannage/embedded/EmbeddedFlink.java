package dev.pannage.embedded;

import dev.pannage.extension.LocalCopies;
import dev.pannage.io.FileSources;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.apache.flink.api.dag.Pipeline;
import org.apache.flink.client.deployment.executors.PipelineExecutorUtils;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.NettyShuffleEnvironmentOptions;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.SecurityOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.connector.base.source.reader.SourceReaderOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.PipelineExecutor;
import org.apache.flink.core.execution.PipelineExecutorFactory;
import org.apache.flink.core.execution.PipelineExecutorServiceLoader;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.minicluster.MiniClusterJobClient;
import org.apache.flink.runtime.util.Hardware;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;

/**
 * The Flink inside {@code bin/pannage}. It starts while the script compiles, and is stopped only as
 * a {@link GuestFlink}.
 */
public final class EmbeddedFlink {

  private static final String EXECUTOR = "pannage";
  private static final int SHUFFLE_BUFFERS = 16;

  private final CompletableFuture<HeadlessCluster> cluster = new CompletableFuture<>();

  /** Held by a starting cluster while it may make folders, and for good once they are removed. */
  private final Semaphore folders = new Semaphore(1, true);

  private final List<Path> scratch = new ArrayList<>();
  private final MemoryShares memory = MemoryShares.ofThisProcess();
  private int slots = memory.slots();
  private boolean removed;
  private boolean isGuest;

  /** Starts the cluster in someone else's program, whose settings it leaves alone. */
  void startAsGuest(Configuration settings) {
    isGuest = true;

    start(settings, false);
  }

  /**
   * Starts the cluster in the background. The settings override those chosen for this machine.
   *
   * @param watched whether it will serve its dashboard
   */
  public void start(Configuration settings, boolean watched) {
    memory.check(settings);
    slots = settings.get(TaskManagerOptions.NUM_TASK_SLOTS, slots);
    Thread starter =
        new Thread(
            () -> {
              folders.acquireUninterruptibly();
              try {
                cluster.complete(boot(settings, watched));
              } catch (Throwable e) {
                cluster.completeExceptionally(e);
              } finally {
                folders.release();
              }
            },
            "Flink starter");
    starter.setDaemon(true);
    starter.start();
  }

  private HeadlessCluster boot(Configuration settings, boolean watched) throws Exception {
    Configuration configuration = clusterDefaults();
    configuration.addAll(memory.pools(Hardware.getSizeOfPhysicalMemory(), settings));
    configuration.addAll(settings);
    StringJoiner folderList = new StringJoiner(",");
    for (String parent : ConfigurationUtils.parseTempDirectories(configuration)) {
      scratch.add(Scratch.create(Path.of(parent)));
      folderList.add(scratch.get(scratch.size() - 1).toString());
    }
    configuration.set(CoreOptions.TMP_DIRS, folderList.toString());
    if (!isGuest) {
      // Pig's own bags, which users' functions fill, spill there.
      System.setProperty("java.io.tmpdir", scratch.get(0).toString());
    }
    return new HeadlessCluster(configuration, scratch.get(0).resolve("cluster").toFile(), watched);
  }

  private static Configuration clusterDefaults() {
    return new Configuration()
        .set(JobManagerOptions.BIND_HOST, Mailbox.HOST)
        .set(TaskManagerOptions.BIND_HOST, Mailbox.HOST)
        .set(TaskManagerOptions.HOST, Mailbox.HOST)
        .set(JobManagerOptions.RETRIEVE_TASK_MANAGER_HOSTNAME, false)
        .set(
            NettyShuffleEnvironmentOptions.SHUFFLE_COMPRESSION_CODEC,
            NettyShuffleEnvironmentOptions.CompressionCodec.NONE)
        // Each output of a task reserves this many, and a script may have hundreds of GROUPs.
        .set(NettyShuffleEnvironmentOptions.NETWORK_SORT_SHUFFLE_MIN_BUFFERS, SHUFFLE_BUFFERS)
        // Local channels use no buffers of their own. Under a limit, an input with 500 senders or
        // more would reserve shared ones in their place.
        .set(
            NettyShuffleEnvironmentOptions.NETWORK_READ_MAX_REQUIRED_BUFFERS_PER_GATE,
            Integer.MAX_VALUE)
        .set(SourceReaderOptions.ELEMENT_QUEUE_CAPACITY, FileSources.QUEUE_CAPACITY)
        .set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO)
        .set(SecurityOptions.DELEGATION_TOKENS_ENABLED, false)
        // The parts of one process cannot lose each other, but it can be paused for any time.
        .set(HeartbeatManagerOptions.HEARTBEAT_TIMEOUT, Duration.ofDays(30));
  }

  /** The environment of one job. */
  public StreamExecutionEnvironment environment(Configuration settings) {
    Configuration configuration =
        new Configuration()
            .set(DeploymentOptions.TARGET, EXECUTOR)
            .set(DeploymentOptions.ATTACHED, true)
            .set(TaskManagerOptions.NUM_TASK_SLOTS, slots)
            .set(CoreOptions.DEFAULT_PARALLELISM, memory.slots())
            .set(NettyShuffleEnvironmentOptions.NETWORK_SORT_SHUFFLE_MIN_BUFFERS, SHUFFLE_BUFFERS)
            .set(RestartStrategyOptions.RESTART_STRATEGY, "none");
    configuration.addAll(settings);
    return new StreamExecutionEnvironment(
        new Submitter(), configuration, EmbeddedFlink.class.getClassLoader());
  }

  /** Serves Flink's dashboard on loopback, on any free port for "0", and returns its URL. */
  public String serveDashboard(String port) throws Exception {
    return cluster.get().dashboard().serve(port);
  }

  /** Ends the cluster's threads, for a process that does not halt. */
  void stop() {
    cluster.thenAccept(HeadlessCluster::close).exceptionally(neverRan -> null).join();
    removeFiles();
  }

  /** Removes the folder of spill and shuffle files. */
  public synchronized void removeFiles() {
    if (!removed) {
      removed = true;
      if (!isGuest) {
        LocalCopies.remove(); // A guest's program may still need them, and removes them at its end.
      }
      folders.acquireUninterruptibly();
      cluster.thenAccept(HeadlessCluster::stopListening).exceptionally(neverRan -> null);
      scratch.forEach(Scratch::remove);
    }
  }

  /** Hands jobs to the cluster; Flink asks for a loader of factories of executors to do that. */
  private final class Submitter
      implements PipelineExecutorServiceLoader, PipelineExecutorFactory, PipelineExecutor {
    @Override
    public CompletableFuture<JobClient> execute(
        Pipeline pipeline, Configuration configuration, ClassLoader loader) throws Exception {
      JobGraph job =
          jobGraph(PipelineExecutorUtils.getStreamGraph(pipeline, configuration), loader);
      HeadlessCluster started = cluster.get();
      // An interrupt must not end this wait, or nobody would hold the job to cancel it.
      started.take(job).join();
      return CompletableFuture.completedFuture(
          new MiniClusterJobClient(
              job.getJobID(),
              started,
              loader,
              MiniClusterJobClient.JobFinalizationBehavior.NOTHING));
    }

    /** The JobManager would copy the graph to do this, and draw it anew after each stage. */
    private JobGraph jobGraph(StreamGraph graph, ClassLoader loader) {
      JobGraph job = graph.getJobGraph(loader, graph.getJobID());
      graph.getUserJars().forEach(job::addJar);
      if (job.isDynamic()) {
        job.setSnapshotSettings(
            null); // It takes no checkpoints, so it needs no statistics of them.
      }
      return job;
    }

    @Override
    public PipelineExecutorFactory getExecutorFactory(Configuration configuration) {
      return this;
    }

    @Override
    public PipelineExecutor getExecutor(Configuration configuration) {
      return this;
    }

    @Override
    public Stream<String> getExecutorNames() {
      return Stream.of(getName());
    }

    @Override
    public String getName() {
      return EXECUTOR;
    }

    @Override
    public boolean isCompatibleWith(Configuration configuration) {
      return true;
    }
  }
}
