package dev.pannage.harness;

import dev.pannage.cli.Command;
import dev.pannage.io.FileSources;
import dev.pannage.run.Cluster;
import dev.pannage.testing.Outcome;
import dev.pannage.testing.Sandbox;
import dev.pannage.testing.ScriptFile;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.connector.base.source.reader.SourceReaderOptions;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.util.TestStreamEnvironment;

/** Pannage's command line, on one MiniCluster that all scripts share. */
public final class PannageEngine implements Engine {
  private static final int SLOTS = 8;
  private static final String LOOPBACK = "127.0.0.1";

  private final MiniCluster flink;

  public PannageEngine() throws Exception {
    this(SLOTS);
  }

  public PannageEngine(int slots) throws Exception {
    Configuration settings = new Configuration();
    settings.set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.ofMebiBytes(slots * 64L));
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MIN, MemorySize.ofMebiBytes(256));
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MAX, MemorySize.ofMebiBytes(256));
    settings.set(SourceReaderOptions.ELEMENT_QUEUE_CAPACITY, FileSources.QUEUE_CAPACITY);
    settings.set(JobManagerOptions.BIND_HOST, LOOPBACK);
    settings.set(TaskManagerOptions.BIND_HOST, LOOPBACK);
    settings.set(RestOptions.BIND_ADDRESS, LOOPBACK);
    // By default each job waits this long, in case it wants more slots at once.
    settings.set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO);
    settings.set(RestOptions.BIND_PORT, "0");
    // A running stream's counts and warnings come with the heartbeats.
    settings.set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofMillis(500));
    flink =
        new MiniCluster(
            new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setNumSlotsPerTaskManager(slots)
                .build());
    flink.start();
  }

  @Override
  public Outcome run(ScriptFile script, String... flags) throws IOException {
    Cluster cluster = new Cluster(this::environment, Cluster.Link.IN_PROCESS);
    return new Sandbox((console, words) -> new Command(cluster, console).run(words))
        .run(UserJars.providedTo(script), flags);
  }

  public URI restAddress() {
    return flink.getRestAddress().join();
  }

  public StreamExecutionEnvironment environment(Configuration settings) {
    int parallelism = settings.getOptional(CoreOptions.DEFAULT_PARALLELISM).orElse(2);
    return new TestStreamEnvironment(flink, settings, parallelism, List.of(), List.of());
  }

  @Override
  public void close() {
    flink.closeAsync().join();
  }
}
