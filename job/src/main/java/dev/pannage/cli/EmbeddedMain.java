package dev.pannage.cli;

import dev.pannage.diagnostic.ScriptException;
import dev.pannage.embedded.EmbeddedFlink;
import dev.pannage.embedded.Hdfs;
import dev.pannage.preprocess.Host;
import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import dev.pannage.run.ExitStatus;
import dev.pannage.run.Failure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The entry point of {@code bin/pannage}, which owns its process and runs Flink inside it. */
public final class EmbeddedMain {
  private static final long INTERRUPT_GRACE_MILLIS = 5000;

  private EmbeddedMain() {}

  public static void main(String[] arguments) {
    PrintStream err =
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
    // Whatever a library prints must not end up among the results.
    System.setOut(err);
    Console console =
        new Console(
            Path.of("").toAbsolutePath(), System.in, new FileOutputStream(FileDescriptor.out), err);
    CountDownLatch finished = new CountDownLatch(1);
    AtomicBoolean signalled = new AtomicBoolean();
    Thread main = Thread.currentThread();
    EmbeddedFlink flink = new EmbeddedFlink();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  signalled.set(true);
                  main.interrupt();
                  awaitBriefly(finished);
                  flink.removeFiles();
                }));
    ExitStatus status = ExitStatus.OTHER_EXCEPTION;
    try {
      status = run(List.of(arguments), console, flink);
    } catch (Error fault) {
      fault.printStackTrace(err);
    }
    finished.countDown();
    if (!signalled.get()) {
      flink.removeFiles();
      // Stopping Flink in good order takes longer than many scripts, and it holds nothing by now.
      Runtime.getRuntime().halt(status.code());
    }
  }

  private static ExitStatus run(List<String> words, Console console, EmbeddedFlink flink) {
    try {
      Arguments arguments = Arguments.parse(words);
      Host host = Host.local(console.folder());
      Logging.configure(arguments, host);
      Hdfs.install();
      if (arguments.runsJobs()) {
        refuseTerminal(arguments);
        flink.start(arguments.properties(host).flink());
      }
    } catch (Failure | ScriptException e) {
      console.err().println(e.getMessage());
      return e instanceof Failure failure ? failure.status() : ExitStatus.OTHER_EXCEPTION;
    }
    return new Command(new Cluster(flink::environment, Cluster.Link.IN_PROCESS), console)
        .run(words);
  }

  private static void refuseTerminal(Arguments arguments) {
    if (arguments.script() == null
        && !arguments.has(Flag.EXECUTE)
        && Boolean.getBoolean("pannage.terminal")) {
      throw Arguments.misuse(
          ExitStatus.ILLEGAL_ARGUMENTS,
          "there is no interactive shell yet: name a script, use -e, or pipe statements in; -help tells more");
    }
  }

  private static void awaitBriefly(CountDownLatch finished) {
    try {
      boolean unused = finished.await(INTERRUPT_GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
