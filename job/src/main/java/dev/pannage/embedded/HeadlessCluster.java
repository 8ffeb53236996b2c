package dev.pannage.embedded;

import java.io.File;
import java.io.Serializable;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.resources.CPUResource;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.runtime.blob.BlobCacheService;
import org.apache.flink.runtime.blob.BlobClient;
import org.apache.flink.runtime.blob.BlobServer;
import org.apache.flink.runtime.blob.VoidBlobStore;
import org.apache.flink.runtime.client.ClientUtils;
import org.apache.flink.runtime.clusterframework.types.ResourceID;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.dispatcher.DispatcherId;
import org.apache.flink.runtime.dispatcher.DispatcherOperationCaches;
import org.apache.flink.runtime.dispatcher.MemoryExecutionGraphInfoStore;
import org.apache.flink.runtime.dispatcher.PartialDispatcherServices;
import org.apache.flink.runtime.dispatcher.SessionDispatcherFactory;
import org.apache.flink.runtime.dispatcher.VoidHistoryServerArchivist;
import org.apache.flink.runtime.dispatcher.runner.DefaultDispatcherRunnerFactory;
import org.apache.flink.runtime.entrypoint.ClusterEntrypointUtils;
import org.apache.flink.runtime.entrypoint.ClusterInformation;
import org.apache.flink.runtime.entrypoint.WorkingDirectory;
import org.apache.flink.runtime.externalresource.ExternalResourceInfoProvider;
import org.apache.flink.runtime.heartbeat.HeartbeatServices;
import org.apache.flink.runtime.highavailability.HighAvailabilityServices;
import org.apache.flink.runtime.highavailability.nonha.embedded.EmbeddedHaServices;
import org.apache.flink.runtime.io.network.partition.TaskExecutorPartitionTrackerImpl;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobmanager.HaServicesJobPersistenceComponentFactory;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.metrics.MetricRegistry;
import org.apache.flink.runtime.metrics.MetricRegistryConfiguration;
import org.apache.flink.runtime.metrics.MetricRegistryImpl;
import org.apache.flink.runtime.metrics.NoOpMetricRegistry;
import org.apache.flink.runtime.metrics.groups.JobManagerMetricGroup;
import org.apache.flink.runtime.metrics.groups.TaskManagerMetricGroup;
import org.apache.flink.runtime.metrics.util.MetricUtils;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.minicluster.RpcServiceSharing;
import org.apache.flink.runtime.resourcemanager.ResourceManagerGateway;
import org.apache.flink.runtime.resourcemanager.ResourceManagerId;
import org.apache.flink.runtime.resourcemanager.ResourceManagerServiceImpl;
import org.apache.flink.runtime.resourcemanager.StandaloneResourceManagerFactory;
import org.apache.flink.runtime.rpc.FatalErrorHandler;
import org.apache.flink.runtime.rpc.FencedRpcGateway;
import org.apache.flink.runtime.rpc.RpcUtils;
import org.apache.flink.runtime.security.token.DelegationTokenReceiverRepository;
import org.apache.flink.runtime.security.token.NoOpDelegationTokenManager;
import org.apache.flink.runtime.taskexecutor.TaskExecutor;
import org.apache.flink.runtime.taskexecutor.TaskExecutorResourceSpec;
import org.apache.flink.runtime.taskexecutor.TaskManagerConfiguration;
import org.apache.flink.runtime.taskexecutor.TaskManagerServices;
import org.apache.flink.runtime.taskexecutor.TaskManagerServicesConfiguration;
import org.apache.flink.runtime.webmonitor.retriever.impl.RpcGatewayRetriever;
import org.apache.flink.util.FlinkException;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.concurrent.ExecutorThreadFactory;
import org.apache.flink.util.concurrent.FixedRetryStrategy;

/**
 * A JobManager and a TaskManager in this process. It takes jobs as a MiniCluster does, but starts
 * only what they need: no REST endpoint and no actors, and metrics only for a dashboard.
 */
final class HeadlessCluster extends MiniCluster {
  /** How many finished jobs are remembered, for the dashboard. A shell runs any number. */
  private static final int JOBS_KEPT = 50;

  private final CompletableFuture<JobResult> fatalError = new CompletableFuture<>();
  private final FatalErrorHandler onFatalError = fatalError::completeExceptionally;
  private final LocalRpc rpc = new LocalRpc(onFatalError);
  private final Configuration configuration = getConfiguration();
  private final HeartbeatServices heartbeats = HeartbeatServices.fromConfiguration(configuration);

  /** The last to start comes first. */
  private final Deque<AutoCloseable> running = new ArrayDeque<>();

  private final ExecutorService io =
      Executors.newFixedThreadPool(
          ClusterEntrypointUtils.getPoolSize(configuration),
          new ExecutorThreadFactory("mini-cluster-io"));
  private final HighAvailabilityServices leaders = new EmbeddedHaServices(io);
  private final RpcGatewayRetriever<DispatcherId, DispatcherGateway> dispatcher =
      retriever(DispatcherGateway.class, DispatcherId::fromUuid);
  private final RpcGatewayRetriever<ResourceManagerId, ResourceManagerGateway> resourceManager =
      retriever(ResourceManagerGateway.class, ResourceManagerId::fromUuid);
  private final MetricRegistry metrics;
  private final BlobServer blobs;

  /** Starts it. Only a cluster that is watched can serve a {@link #dashboard}. */
  HeadlessCluster(Configuration settings, File folder, boolean watched) throws Exception {
    super(
        new MiniClusterConfiguration(
            settings, 1, RpcServiceSharing.SHARED, Mailbox.HOST, HaServices.CONFIGURED, null));
    running.addAll(List.of(rpc, leaders, io::shutdownNow));
    try {
      WorkingDirectory files = WorkingDirectory.create(folder);
      metrics = watched ? startMetrics() : NoOpMetricRegistry.INSTANCE;
      blobs = new BlobServer(configuration, files.getBlobStorageDirectory(), new VoidBlobStore());
      running.push(blobs);
      blobs.start();
      startResourceManager();
      startDispatcher();
      startTaskManager(files, watched);
    } catch (Throwable e) {
      close();
      throw e;
    }
  }

  private <F extends Serializable, G extends FencedRpcGateway<F>>
      RpcGatewayRetriever<F, G> retriever(Class<G> type, Function<UUID, F> token) {
    // A leader can be reached before it is announced.
    return new RpcGatewayRetriever<>(rpc, type, token, new FixedRetryStrategy(0, Duration.ZERO));
  }

  private MetricRegistry startMetrics() {
    MetricRegistryImpl registry =
        new MetricRegistryImpl(
            MetricRegistryConfiguration.fromConfiguration(configuration, Integer.MAX_VALUE));
    running.push(registry);
    registry.startQueryService(rpc, null);
    MetricUtils.instantiateProcessMetricGroup(registry, Mailbox.HOST, Optional.empty());
    return registry;
  }

  private void startResourceManager() throws Exception {
    ResourceManagerServiceImpl manager =
        ResourceManagerServiceImpl.create(
            StandaloneResourceManagerFactory.getInstance(),
            configuration,
            ResourceID.generate(),
            rpc,
            leaders,
            heartbeats,
            new NoOpDelegationTokenManager(),
            onFatalError,
            new ClusterInformation(Mailbox.HOST, blobs.getPort()),
            null,
            metrics,
            Mailbox.HOST,
            io);
    running.push(manager);
    manager.start();
    leaders.getResourceManagerLeaderRetriever().start(resourceManager);
  }

  private void startDispatcher() throws Exception {
    PartialDispatcherServices services =
        new PartialDispatcherServices(
            configuration,
            leaders,
            resourceManager,
            blobs,
            heartbeats,
            () -> JobManagerMetricGroup.createJobManagerMetricGroup(metrics, Mailbox.HOST),
            new MemoryExecutionGraphInfoStore(Duration.ZERO, JOBS_KEPT, null, null),
            onFatalError,
            VoidHistoryServerArchivist.INSTANCE,
            metrics.getMetricQueryServiceGatewayRpcAddress(),
            io,
            new DispatcherOperationCaches(),
            List.of());
    running.push(
        DefaultDispatcherRunnerFactory.createSessionRunner(SessionDispatcherFactory.INSTANCE)
            .createDispatcherRunner(
                leaders.getDispatcherLeaderElection(),
                onFatalError,
                new HaServicesJobPersistenceComponentFactory(leaders),
                io,
                rpc,
                services));
    leaders.getDispatcherLeaderRetriever().start(dispatcher);
  }

  /** Flink's own way to do this starts JMX, for metrics that nobody may read. */
  private void startTaskManager(WorkingDirectory files, boolean watched) throws Exception {
    ResourceID id = ResourceID.generate();
    TaskExecutorResourceSpec sizes =
        new TaskExecutorResourceSpec(
            new CPUResource(configuration.get(TaskManagerOptions.CPU_CORES)),
            configuration.get(TaskManagerOptions.TASK_HEAP_MEMORY),
            configuration.get(TaskManagerOptions.TASK_OFF_HEAP_MEMORY),
            configuration.get(TaskManagerOptions.NETWORK_MEMORY_MAX),
            configuration.get(TaskManagerOptions.MANAGED_MEMORY_SIZE),
            List.of());
    TaskManagerServicesConfiguration settings =
        TaskManagerServicesConfiguration.fromConfiguration(
            configuration, id, Mailbox.HOST, true, sizes, files);
    BlobCacheService cache =
        new BlobCacheService(
            configuration, new File(files.getTmpDirectory(), "blobs"), new VoidBlobStore(), null);
    running.push(cache);
    TaskManagerMetricGroup group =
        TaskManagerMetricGroup.createTaskManagerMetricGroup(metrics, Mailbox.HOST, id);
    MetricGroup status = group.addGroup("Status");
    TaskManagerServices services =
        TaskManagerServices.fromConfiguration(
            settings,
            cache.getPermanentBlobService(),
            status,
            Executors.newFixedThreadPool(
                settings.getNumIoThreads(), new ExecutorThreadFactory("flink-taskexecutor-io")),
            rpc.getScheduledExecutor(),
            onFatalError,
            files);
    if (watched) {
      MetricUtils.instantiateStatusMetrics(status);
      MetricUtils.instantiateFlinkMemoryMetricGroup(
          status, services.getTaskSlotTable(), services::getManagedMemorySize);
    }
    TaskExecutor tasks =
        new TaskExecutor(
            rpc,
            TaskManagerConfiguration.fromConfiguration(
                configuration, sizes, Mailbox.HOST, files.getTmpDirectory()),
            leaders,
            services,
            ExternalResourceInfoProvider.NO_EXTERNAL_RESOURCES,
            heartbeats,
            group,
            metrics.getMetricQueryServiceGatewayRpcAddress(),
            cache,
            onFatalError,
            new TaskExecutorPartitionTrackerImpl(services.getShuffleEnvironment()),
            new DelegationTokenReceiverRepository(configuration, null));
    running.push(tasks);
    tasks.start();
  }

  @Override
  protected CompletableFuture<DispatcherGateway> getDispatcherGatewayFuture() {
    return dispatcher.getFuture();
  }

  /** Unlike {@link #submitJob}, it makes no copy, so the caller must leave the job alone. */
  CompletableFuture<?> take(JobGraph job) throws FlinkException {
    ClientUtils.extractAndUploadExecutionPlanFiles(
        job,
        () ->
            new BlobClient(
                new InetSocketAddress(blobs.getAddress(), blobs.getPort()), configuration));
    return CompletableFuture.anyOf(
        fatalError,
        dispatcher
            .getFuture()
            .thenCompose(gateway -> gateway.submitJob(job, RpcUtils.INF_TIMEOUT)));
  }

  /** A job whose cluster has broken down ends with that error, and not in an endless wait. */
  @Override
  public CompletableFuture<JobResult> requestJobResult(JobID job) {
    return super.requestJobResult(job).applyToEither(fatalError, result -> result);
  }

  /** The dashboard, which serves nothing yet. */
  Dashboard dashboard() {
    return new Dashboard(
        configuration, rpc, leaders, dispatcher, resourceManager, blobs, onFatalError);
  }

  /** A JVM that exits waits 0.3 seconds for any thread that is listening on a port. */
  void stopListening() {
    IOUtils.closeQuietly(blobs);
  }

  /** Ends the cluster's threads. */
  @Override
  public void close() {
    IOUtils.closeAllQuietly(running);
  }
}
