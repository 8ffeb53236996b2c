package dev.pannage.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pannage.cli.Command;
import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import dev.pannage.run.ExitStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.util.TestStreamEnvironment;
import org.apache.flink.util.FileUtils;

/** Pannage's command line, on one MiniCluster that all scripts share. */
public final class PannageEngine implements Engine {
  private static final int SLOTS = 8;
  private static final String LOOPBACK = "127.0.0.1";

  private final MiniCluster flink;

  public PannageEngine() throws Exception {
    Configuration settings = new Configuration();
    settings.set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.ofMebiBytes(SLOTS * 64));
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MIN, MemorySize.ofMebiBytes(256));
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MAX, MemorySize.ofMebiBytes(256));
    settings.set(JobManagerOptions.BIND_HOST, LOOPBACK);
    settings.set(TaskManagerOptions.BIND_HOST, LOOPBACK);
    settings.set(RestOptions.BIND_ADDRESS, LOOPBACK);
    // By default each job waits this long, in case it wants more slots at once.
    settings.set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO);
    settings.set(RestOptions.BIND_PORT, "0");
    flink =
        new MiniCluster(
            new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
    flink.start();
  }

  @Override
  public Outcome run(ScriptFile script, String... flags) throws IOException {
    Path folder = Files.createTempDirectory("pannage-script").toRealPath();
    try {
      script.writeTo(folder);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      Console console =
          new Console(
              folder, InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8));
      Cluster cluster = new Cluster(this::environment, Cluster.Link.IN_PROCESS);
      ExitStatus status = new Command(cluster, console).run(script.commandLine(flags));
      return Outcome.of(
          status == ExitStatus.SUCCESS, out.toString(UTF_8), err.toString(UTF_8), folder);
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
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
