package dev.pannage.embedded;

import java.io.Serializable;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.flink.runtime.rpc.FatalErrorHandler;
import org.apache.flink.runtime.rpc.FencedRpcGateway;
import org.apache.flink.runtime.rpc.RpcEndpoint;
import org.apache.flink.runtime.rpc.RpcGateway;
import org.apache.flink.runtime.rpc.RpcServer;
import org.apache.flink.runtime.rpc.RpcService;
import org.apache.flink.runtime.rpc.RpcUtils;
import org.apache.flink.runtime.rpc.exceptions.RpcConnectionException;
import org.apache.flink.util.concurrent.FutureUtils;
import org.apache.flink.util.concurrent.ScheduledExecutor;
import org.apache.flink.util.concurrent.ScheduledExecutorServiceAdapter;
import org.jspecify.annotations.Nullable;

/**
 * Carries the calls between the parts of a Flink that are all in one process. Flink's own service
 * would start two actor systems for that, at a third of the cost of a small script.
 */
final class LocalRpc implements RpcService {
  private final Map<String, Mailbox> mailboxes = new ConcurrentHashMap<>();
  private final ExecutorService replies =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          1,
          TimeUnit.MINUTES,
          new SynchronousQueue<>(),
          threads("reply"),
          (lateReply, closed) -> lateReply.run());
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(2, threads("timer"), new ThreadPoolExecutor.DiscardPolicy());
  private final ScheduledExecutor schedule = new ScheduledExecutorServiceAdapter(timer);
  private final FatalErrorHandler onFatalError;

  LocalRpc(FatalErrorHandler onFatalError) {
    this.onFatalError = onFatalError;
    timer.setRemoveOnCancelPolicy(true);
  }

  /** A call from a task may start a thread, which must not keep that task's class loader. */
  private static ThreadFactory threads(String name) {

    return work -> {
      Thread thread = new Thread(work, "flink-rpc " + name);
      thread.setContextClassLoader(LocalRpc.class.getClassLoader());
      thread.setDaemon(true);
      return thread;
    };
  }

  @Override
  public <C extends RpcEndpoint & RpcGateway> RpcServer startServer(
      C endpoint, Map<String, String> loggingContext) {
    String address = endpoint.getEndpointId();
    Mailbox mailbox = new Mailbox(endpoint, threads(address), schedule, replies, onFatalError);
    mailboxes.put(address, mailbox);
    FutureUtils.assertNoException(
        mailbox.getTerminationFuture().handle((none, failure) -> mailboxes.remove(address)));
    return (RpcServer) gateway(mailbox, null);
  }

  @Override
  public void stopServer(RpcServer server) {
    Mailbox mailbox = mailboxes.get(server.getAddress());
    if (mailbox != null) {
      mailbox.terminate();
    }
  }

  @Override
  public <C extends RpcGateway> C getSelfGateway(Class<C> type, RpcServer server) {
    return type.cast(server);
  }

  @Override
  public <C extends RpcGateway> CompletableFuture<C> connect(String address, Class<C> type) {
    return reach(address, null, type);
  }

  @Override
  public <F extends Serializable, C extends FencedRpcGateway<F>> CompletableFuture<C> connect(
      String address, F fencingToken, Class<C> type) {
    return reach(address, fencingToken, type);
  }

  private <C> CompletableFuture<C> reach(String address, @Nullable Object token, Class<C> type) {
    Mailbox mailbox = mailboxes.get(address);
    return mailbox == null
        ? CompletableFuture.failedFuture(new RpcConnectionException("nothing runs at " + address))
        : CompletableFuture.completedFuture(type.cast(gateway(mailbox, token)));
  }

  /** All gateways to an endpoint have all its interfaces, so that Java makes only one class. */
  private static Object gateway(Mailbox mailbox, @Nullable Object token) {
    List<Class<?>> types = new ArrayList<>(List.of(RpcServer.class));
    types.addAll(RpcUtils.extractImplementedRpcGateways(mailbox.endpoint().getClass()));
    return Proxy.newProxyInstance(
        LocalRpc.class.getClassLoader(),
        types.toArray(new Class<?>[0]),
        new Gateway(mailbox, token));
  }

  @Override
  public String getAddress() {
    return Mailbox.HOST;
  }

  @Override
  public int getPort() {
    return -1;
  }

  @Override
  public ScheduledExecutor getScheduledExecutor() {
    return schedule;
  }

  @Override
  public CompletableFuture<Void> closeAsync() {
    List<Mailbox> open = List.copyOf(mailboxes.values());
    open.forEach(Mailbox::terminate);
    return FutureUtils.runAfterwards(
        FutureUtils.completeAll(open.stream().map(Mailbox::getTerminationFuture).toList()),
        () -> {
          timer.shutdownNow();
          replies.shutdown();
        });
  }
}
