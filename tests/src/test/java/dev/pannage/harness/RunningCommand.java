package dev.pannage.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.pannage.cli.Command;
import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import dev.pannage.run.ExitStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.awaitility.core.ConditionTimeoutException;
import org.awaitility.core.TerminalFailureException;

/** A command line that runs on a thread of its own, as one with {@code -stream} must. */
public final class RunningCommand implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("stream.patience", 120));

  private final Path folder;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final FutureTask<ExitStatus> run;
  private final Thread thread;

  public RunningCommand(Cluster cluster, Path folder, List<String> words) {
    this.folder = folder;
    Console console =
        new Console(folder, InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8));
    run = new FutureTask<>(() -> new Command(cluster, console).run(words));
    thread = new Thread(run, "command");
    thread.start();
  }

  /** Puts a whole file into a folder at once. */
  public static void deliver(Path file, List<String> lines) throws IOException {
    Path draft = Files.createDirectories(file.getParent()).resolve("." + file.getFileName());
    Files.move(Files.write(draft, lines), file);
  }

  /** The rows that a stream has committed to a folder so far. */
  public static List<String> committed(Path folder) throws IOException {
    List<String> rows = new ArrayList<>();
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, "part*")) {
      for (Path part : parts) {
        rows.addAll(Files.readAllLines(part));
      }
    } catch (NoSuchFileException notYet) {
      return List.of();
    }
    return rows;
  }

  /** The whole lines so far. */
  public List<String> out() {
    String text = out.toString(UTF_8);
    List<String> lines = List.of(text.split("\n", -1));
    return lines.subList(0, lines.size() - 1);
  }

  /** The working folder is shown as {@code ~}. */
  public String err() {
    return err.toString(UTF_8).replace(folder.toString(), "~");
  }

  /** Waits until the condition holds, and fails if the command ends first. */
  public RunningCommand until(String what, Callable<Boolean> condition) {
    try {
      await(what)
          .atMost(PATIENCE)
          .pollDelay(Duration.ZERO)
          .pollInterval(Duration.ofMillis(10))
          .pollInSameThread()
          .dontCatchUncaughtExceptions()
          .failFast(() -> run.isDone() && !condition.call())
          .until(condition);
    } catch (ConditionTimeoutException | TerminalFailureException e) {
      throw new AssertionError("waited in vain for " + what + "\n" + out() + "\n" + err());
    }
    return this;
  }

  public RunningCommand untilPrinted(String... lines) {
    return until(Arrays.toString(lines), () -> out().containsAll(List.of(lines)));
  }

  /** Waits for the end. */
  public int status() throws Exception {
    until("the command's end", run::isDone);
    return run.get().code();
  }

  /** As Ctrl-C. */
  public int stop() throws Exception {
    thread.interrupt();
    return status();
  }

  @Override
  public void close() throws InterruptedException {
    thread.interrupt();
    thread.join();
  }
}
