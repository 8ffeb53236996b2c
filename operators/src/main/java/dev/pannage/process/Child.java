package dev.pannage.process;

import dev.pannage.data.Buffer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.runtime.execution.CancelTaskException;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.function.ThrowingRunnable;
import org.jspecify.annotations.Nullable;

/**
 * A process that one task talks to. Threads of its own do all the blocking on pipes, so the task
 * can always be cancelled, and it takes output whenever it waits, so neither side can stall the
 * other. Only the task's thread calls the methods, and the receiver.
 */
public final class Child implements AutoCloseable {
  private static final int PIPE_BYTES = 64 << 10;
  private static final int INBOX_BYTES = 256 << 10;
  private static final long TICK_MILLIS = 100;

  /** Counted in ticks, and not by the clock, so that a pause of the whole JVM counts once. */
  private static final int TICKS_OF_PATIENCE = 50;

  /** Takes the next bytes of a stream. They are valid until it returns. */
  public interface Receiver {
    void receive(byte[] bytes, int size) throws IOException;
  }

  private final ProcessGroup group;
  private final Receiver receiver;
  private final ErrorStream errors = new ErrorStream();
  private final Thread errorReader;
  private final Object lock = new Object();

  // The lock guards the rest.
  private Buffer outbox = new Buffer();
  private Buffer inbox = new Buffer();
  private Buffer delivered = new Buffer();
  private boolean inputEnded;
  private boolean inputRefused;
  private boolean outputEnded;
  private boolean closed;
  private @Nullable Integer status;
  private @Nullable IOException trouble;

  /** The error log gets all of standard error, on another thread. */
  public Child(Launch launch, Receiver receiver, Receiver errorLog) throws IOException {
    this.receiver = receiver;
    group = new ProcessGroup(launch);
    errorReader =
        start(
            "stderr",
            () ->
                read(
                    group.leader.getErrorStream(),
                    (bytes, size) -> {
                      errors.add(bytes, size);
                      errorLog.receive(bytes, size);
                    }));
    start("stdin", this::feed);
    start("stdout", this::readOutput);
    start("exit", this::awaitExit);
  }

  /** Queues bytes for standard input. Once the process has stopped reading, they are dropped. */
  public void send(byte[] bytes, int size) throws IOException {
    boolean queued;
    do {
      synchronized (lock) {
        while (outbox.size > 0 && !inputRefused && inbox.size == 0) {
          pause();
        }
        queued = outbox.size == 0 || inputRefused;
        if (queued && !inputRefused) {
          outbox.put(bytes, 0, size);
          lock.notifyAll();
        }
      }
      deliver();
    } while (!queued);
  }

  /** Waits for more output and gives it to the receiver; false if there is no more. */
  public boolean receive() throws IOException {
    synchronized (lock) {
      for (int ticks = 0;
          inbox.size == 0 && !outputEnded && trouble == null;
          ticks += status == null ? 0 : 1) {
        if (ticks == TICKS_OF_PATIENCE) {
          throw new IOException(
              "it has ended, but a process that it detached still holds its standard output;"
                  + " redirect that one's output");
        }
        pause();
      }
    }
    return deliver();
  }

  /** Ends the input, receives the rest of the output, and returns the exit status. */
  public int finish() throws IOException {
    endInput();
    while (receive()) {
      // The receiver has it.
    }
    int exit;
    synchronized (lock) {
      while (status == null) {
        pause();
      }
      exit = status;
    }
    try {
      errorReader.join(TICK_MILLIS * TICKS_OF_PATIENCE);
    } catch (InterruptedException e) {
      throw cancelled();
    }
    deliver();
    return exit;
  }

  public boolean hasFailed() {
    synchronized (lock) {
      return status != null && status != 0;
    }
  }

  /** The last lines of standard error, as the details of an error message. */
  public List<String> lastWords() {
    List<String> lines = new ArrayList<>();
    errors.tail().forEach(line -> lines.add("  " + line));
    if (!lines.isEmpty()) {
      lines.add(0, "its standard error ends with:");
    }
    return lines;
  }

  /** Ends the input, and gives the process a moment to end by itself. */
  public void dismiss(Duration patience) {
    endInput();
    try {
      if (group.leader.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS)) {
        errorReader.join(patience.toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Kills the process and all that it has started. */
  @Override
  public void close() {
    synchronized (lock) {
      closed = true;
      lock.notifyAll();
    }
    group.kill();
  }

  private void endInput() {
    synchronized (lock) {
      inputEnded = true;
      lock.notifyAll();
    }
  }

  private boolean deliver() throws IOException {
    Buffer output;
    synchronized (lock) {
      if (trouble != null) {
        throw trouble;
      }
      output = inbox;
      inbox = delivered;
      inbox.clear();
      delivered = output;
      lock.notifyAll();
    }
    if (output.size > 0) {
      receiver.receive(output.bytes, output.size);
    }
    return output.size > 0;
  }

  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private void pause() {
    try {
      lock.wait(TICK_MILLIS);
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  private static CancelTaskException cancelled() {
    Thread.currentThread().interrupt();
    return new CancelTaskException();
  }

  private Thread start(String name, ThrowingRunnable<Exception> work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (Exception | Error e) {
                synchronized (lock) {
                  trouble = new IOException("its " + name + " could not be handled: " + e, e);
                }
                group.kill();
              }
            },
            name + " of process " + group.leader.pid());
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private void feed() {
    OutputStream stdin = group.leader.getOutputStream();
    try {
      for (Buffer next = nextInput(new Buffer()); next.size > 0; next = nextInput(next)) {
        stdin.write(next.bytes, 0, next.size);
        stdin.flush();
      }
    } catch (IOException stoppedReading) {
      // As head does. The exit status tells whether that is a failure.
    } finally {
      IOUtils.closeQuietly(stdin);
      synchronized (lock) {
        inputRefused = true;
        lock.notifyAll();
      }
    }
  }

  /** Trades a used buffer for the queued bytes, of which there are none only at the end. */
  private Buffer nextInput(Buffer used) {
    synchronized (lock) {
      while (outbox.size == 0 && !inputEnded && !closed) {
        pause();
      }
      Buffer next = outbox;
      outbox = used;
      outbox.clear();
      lock.notifyAll();
      return next;
    }
  }

  private void readOutput() throws IOException {
    read(group.leader.getInputStream(), this::queueOutput);
    synchronized (lock) {
      outputEnded = true;
      lock.notifyAll();
    }
  }

  private void queueOutput(byte[] bytes, int size) {
    synchronized (lock) {
      while (inbox.size >= INBOX_BYTES && !closed) {
        pause();
      }
      if (!closed) {
        inbox.put(bytes, 0, size);
        lock.notifyAll();
      }
    }
  }

  private static void read(InputStream stream, Receiver target) throws IOException {
    try (stream) {
      byte[] bytes = new byte[PIPE_BYTES];
      for (int size; (size = stream.read(bytes)) >= 0; ) {
        target.receive(bytes, size);
      }
    }
  }

  /** What the command left in the background would keep its pipes open. */
  private void awaitExit() throws InterruptedException {
    int exit = group.leader.waitFor();
    group.kill();
    synchronized (lock) {
      status = exit;
      inputRefused = true;
      lock.notifyAll();
    }
  }
}
