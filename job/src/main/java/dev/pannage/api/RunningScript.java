package dev.pannage.api;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.util.ExceptionUtils;

/** A script that runs on a thread of its own, as one with a stream does until it is stopped. */
public final class RunningScript implements AutoCloseable {
  private final FutureTask<?> run;
  private final Thread thread;
  private volatile boolean hasThrown;

  RunningScript(Runnable script, String name) {
    run = new FutureTask<>(script, null);
    thread = new Thread(run, "Pannage " + name);
    thread.start();
  }

  /**
   * Waits for the script to end by itself.
   *
   * @param limit the longest time to wait
   * @return whether it has ended
   * @throws PannageException if it has a mistake, or has failed
   * @throws InterruptedException if this thread is interrupted, which leaves the script running
   */
  public boolean await(Duration limit) throws InterruptedException {
    try {
      run.get(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      hasThrown = true;
      ExceptionUtils.rethrow(e.getCause());
    } catch (TimeoutException stillRunning) {
      return false;
    }
    return true;
  }

  /**
   * Stops the script as Ctrl-C does, and waits for that. A stream commits its outputs and saves its
   * state, from which the same script resumes.
   *
   * @throws PannageException if it had not come as far as its stream, or has failed and {@link
   *     #await} has not said so
   */
  @Override
  public void close() {
    thread.interrupt();
    try {
      thread.join();
      boolean unused = hasThrown || await(Duration.ZERO);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
