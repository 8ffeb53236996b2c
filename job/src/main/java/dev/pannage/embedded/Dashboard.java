package dev.pannage.embedded;

import dev.pannage.extension.Library;
import dev.pannage.registry.Maven;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.configuration.MetricOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.WebOptions;
import org.apache.flink.runtime.blob.BlobServer;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.highavailability.HighAvailabilityServices;
import org.apache.flink.runtime.resourcemanager.ResourceManagerGateway;
import org.apache.flink.runtime.rest.HttpMethodWrapper;
import org.apache.flink.runtime.rest.RestEndpointFactory;
import org.apache.flink.runtime.rest.handler.RestHandlerConfiguration;
import org.apache.flink.runtime.rest.handler.RestHandlerSpecification;
import org.apache.flink.runtime.rest.handler.legacy.files.StaticFileServerHandler;
import org.apache.flink.runtime.rest.handler.legacy.files.WebContentHandlerSpecification;
import org.apache.flink.runtime.rest.handler.legacy.metrics.MetricFetcherImpl;
import org.apache.flink.runtime.rpc.FatalErrorHandler;
import org.apache.flink.runtime.rpc.RpcService;
import org.apache.flink.runtime.webmonitor.WebMonitorEndpoint;
import org.apache.flink.runtime.webmonitor.retriever.GatewayRetriever;
import org.apache.flink.runtime.webmonitor.retriever.impl.RpcMetricQueryServiceRetriever;
import org.apache.flink.shaded.netty4.io.netty.channel.ChannelInboundHandler;
import org.apache.flink.util.ConfigurationException;

/**
 * Flink's dashboard for an embedded cluster. Anyone on the machine can reach its port, so it only
 * shows: it takes no jar or job, and stops none.
 */
final class Dashboard {
  private static final String LOOPBACK = "127.0.0.1";
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  private final Configuration configuration;
  private final RpcService rpc;
  private final HighAvailabilityServices leaders;
  private final GatewayRetriever<DispatcherGateway> dispatcher;
  private final GatewayRetriever<ResourceManagerGateway> resourceManager;
  private final BlobServer blobs;

  private final FatalErrorHandler onFatalError;

  Dashboard(
      Configuration cluster,
      RpcService rpc,
      HighAvailabilityServices leaders,
      GatewayRetriever<DispatcherGateway> dispatcher,
      GatewayRetriever<ResourceManagerGateway> resourceManager,
      BlobServer blobs,
      FatalErrorHandler onFatalError) {
    this.configuration = new Configuration(cluster);
    this.rpc = rpc;
    this.leaders = leaders;
    this.dispatcher = dispatcher;
    this.resourceManager = resourceManager;
    this.blobs = blobs;

    this.onFatalError = onFatalError;
  }

  /** Starts to serve, on any free port for "0", and returns the URL. */
  String serve(String port) throws Exception {
    Path folder =
        Files.createTempDirectory(
            Path.of(ConfigurationUtils.parseTempDirectories(configuration)[0]), "ui");
    unpackPages(folder.resolve("web"));
    configuration
        .set(RestOptions.ADDRESS, LOOPBACK)
        .set(RestOptions.BIND_ADDRESS, LOOPBACK)
        .set(RestOptions.BIND_PORT, port)
        .set(WebOptions.TMP_DIR, folder.toString())
        .set(WebOptions.SUBMIT_ENABLE, false)
        .set(WebOptions.CANCEL_ENABLE, false)
        // Flink's default lets the scripts of any web page read the answers.
        .set(WebOptions.ACCESS_CONTROL_ALLOW_ORIGIN, "http://pannage.invalid")
        .set(MetricOptions.METRIC_FETCHER_UPDATE_INTERVAL, Duration.ofSeconds(1));

    Endpoint endpoint =
        new Endpoint(
            this,
            RestHandlerConfiguration.fromConfiguration(configuration),
            WebMonitorEndpoint.createExecutorService(2, Thread.NORM_PRIORITY, "dashboard"),
            new StaticFileServerHandler<>(dispatcher, TIMEOUT, folder.resolve("web").toFile()));
    endpoint.start();
    return endpoint.getRestBaseUrl();
  }

  /** Flink would look for the pages on its own class path. No class of their jar is needed. */
  private static void unpackPages(Path folder) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Maven.fetch(Library.DASHBOARD).get(0).local());
        Stream<Path> pages = Files.walk(jar.getPath("/web"))) {
      for (Path page : pages.toList()) {
        Files.copy(page, folder.resolve(jar.getPath("/web").relativize(page).toString()));
      }
    }
  }

  private static final class Endpoint extends WebMonitorEndpoint<DispatcherGateway> {
    private final ChannelInboundHandler pages;

    Endpoint(
        Dashboard parts,
        RestHandlerConfiguration settings,
        ScheduledExecutorService executor,
        ChannelInboundHandler pages)
        throws IOException, ConfigurationException {
      super(
          parts.dispatcher,
          parts.configuration,
          settings,
          parts.resourceManager,
          parts.blobs,
          executor,
          MetricFetcherImpl.fromConfiguration(
              parts.configuration,
              new RpcMetricQueryServiceRetriever(parts.rpc),
              parts.dispatcher,
              executor),
          parts.leaders.getClusterRestEndpointLeaderElection(),
          RestEndpointFactory.createExecutionGraphCache(settings),
          parts.onFatalError);
      this.pages = pages;
    }

    @Override
    protected List<Tuple2<RestHandlerSpecification, ChannelInboundHandler>> initializeHandlers(
        CompletableFuture<String> address) {
      List<Tuple2<RestHandlerSpecification, ChannelInboundHandler>> handlers =
          new ArrayList<>(super.initializeHandlers(address));
      // For YARN's proxy, Flink also cancels and stops jobs on a GET.
      handlers.removeIf(
          handler ->
              handler.f0.getHttpMethod() != HttpMethodWrapper.GET
                  || handler.f0.getTargetRestEndpointURL().contains("/yarn-")
                  || handler.f1 instanceof StaticFileServerHandler<?>);
      handlers.add(Tuple2.of(WebContentHandlerSpecification.getInstance(), pages));
      return handlers;
    }
  }
}
