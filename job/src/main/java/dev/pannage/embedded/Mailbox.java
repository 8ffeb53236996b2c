package dev.pannage.embedded;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.flink.runtime.rpc.FatalErrorHandler;
import org.apache.flink.runtime.rpc.MainThreadValidatorUtil;
import org.apache.flink.runtime.rpc.RpcEndpoint;
import org.apache.flink.runtime.rpc.RpcServer;
import org.apache.flink.runtime.rpc.exceptions.EndpointNotStartedException;
import org.apache.flink.runtime.rpc.exceptions.RecipientUnreachableException;
import org.apache.flink.runtime.rpc.exceptions.RpcException;
import org.apache.flink.util.ExceptionUtils;
import org.apache.flink.util.concurrent.FutureUtils;
import org.apache.flink.util.concurrent.ScheduledExecutor;
import org.apache.flink.util.function.ThrowingRunnable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread of a part of Flink, such as the TaskManager, which does what it is asked in order.
 *
 * <p>A call within a process cannot get lost, but the process can be paused for any time. So a call
 * has no time limit until its endpoint has ended.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Failures go to the answers, or to the log.
final class Mailbox implements RpcServer {
  static final String HOST = "127.0.0.1";

  private static final Logger LOG = LoggerFactory.getLogger(Mailbox.class);

  /** How long the work that an ended endpoint has handed to other threads may still answer. */
  private static final long LAST_ANSWER_SECONDS = 10;

  private final RpcEndpoint endpoint;
  private final MainThreadValidatorUtil validator;
  private final ThreadPoolExecutor thread;
  private final ScheduledExecutor timer;
  private final Executor replies;
  private final FatalErrorHandler onFatalError;
  private final Set<CompletableFuture<?>> unanswered = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Void> termination = new CompletableFuture<>();

  /** Only its own thread sees these two. */
  private boolean isOpen;

  private boolean isEnding;

  /** Answers go through {@code replies}, so that what a caller does next never holds this up. */
  Mailbox(
      RpcEndpoint endpoint,
      ThreadFactory threads,
      ScheduledExecutor timer,
      Executor replies,
      FatalErrorHandler onFatalError) {
    this.endpoint = endpoint;
    this.validator = new MainThreadValidatorUtil(endpoint);
    this.thread =
        new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
    this.timer = timer;
    this.replies = replies;
    this.onFatalError = onFatalError;
  }

  RpcEndpoint endpoint() {
    return endpoint;
  }

  @Override
  public void start() {
    post(
        () -> {
          if (!isOpen && !isEnding) {
            isOpen = true;
            try {
              endpoint.internalCallOnStart();
            } catch (Throwable e) {
              end(new RpcException(getAddress() + " could not start", e));
            }
          }
        });
  }

  @Override
  public void stop() {
    post(() -> isOpen = false);
  }

  /** Until the endpoint has wound up, it still gets its calls. */
  void terminate() {
    post(
        () -> {
          if (!isEnding) {
            isEnding = true;
            attempt(
                    () ->
                        isOpen ? endpoint.internalCallOnStop() : FutureUtils.completedVoidFuture())
                .whenComplete((none, failure) -> post(() -> end(failure)));
          }
        });
  }

  private void end(@Nullable Throwable failure) {
    isOpen = false;
    isEnding = true;
    thread.shutdown();
    unanswered.forEach(answer -> answer.orTimeout(LAST_ANSWER_SECONDS, TimeUnit.SECONDS));
    replies.execute(() -> FutureUtils.doForward(null, failure, termination));
  }

  /** Does work that nobody waits for, unless the endpoint is not running by then. */
  void tell(ThrowingRunnable<Exception> work) {
    post(
        () -> {
          if (isOpen) {
            work.run();
          }
        });
  }

  <T> CompletableFuture<T> ask(Callable<CompletableFuture<T>> work) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    unanswered.add(answer);
    if (!post(() -> reply(isOpen ? attempt(work) : refusal(isEnding), answer))) {
      reply(refusal(true), answer);
    }
    return answer;
  }

  private <T> CompletableFuture<T> refusal(boolean hasEnded) {
    return CompletableFuture.failedFuture(
        hasEnded
            ? new RecipientUnreachableException(HOST, getAddress(), "a call")
            : new EndpointNotStartedException(getAddress() + " has not been started"));
  }

  @SuppressWarnings("CollectionUndefinedEquality") // An answer equals only itself.
  private <T> void reply(CompletableFuture<T> result, CompletableFuture<T> answer) {
    result.whenCompleteAsync(
        (value, failure) -> {
          unanswered.remove(answer);
          FutureUtils.doForward(
              value,
              failure == null ? null : ExceptionUtils.stripCompletionException(failure),
              answer);
        },
        replies);
  }

  private static <T> CompletableFuture<T> attempt(Callable<CompletableFuture<T>> work) {
    try {
      return work.call();
    } catch (Throwable e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  /** False if the endpoint has ended. */
  private boolean post(ThrowingRunnable<Exception> work) {
    try {
      thread.execute(() -> run(work));
      return true;
    } catch (RejectedExecutionException ended) {
      return false;
    }
  }

  private void run(ThrowingRunnable<Exception> work) {
    validator.enterMainThread();
    try {
      work.run();
    } catch (Throwable e) {
      LOG.error("A call to {} has failed.", getAddress(), e);
      if (ExceptionUtils.isJvmFatalOrOutOfMemoryError(e)) {
        onFatalError.onFatalError(e);
      }
    } finally {
      validator.exitMainThread();
    }
  }

  @Override
  public void runAsync(Runnable work) {
    tell(work::run);
  }

  @Override
  public <V> CompletableFuture<V> callAsync(Callable<V> work, Duration timeout) {
    return ask(() -> CompletableFuture.completedFuture(work.call()));
  }

  @Override
  public void scheduleRunAsync(Runnable work, long millis) {
    timer.schedule(() -> runAsync(work), millis, TimeUnit.MILLISECONDS);
  }

  @Override
  public CompletableFuture<Void> getTerminationFuture() {
    return termination;
  }

  @Override
  public String getAddress() {
    return endpoint.getEndpointId();
  }

  @Override
  public String getHostname() {
    return HOST;
  }
}
