package dev.pannage.cli;

import dev.pannage.diagnostic.ScriptException;
import dev.pannage.embedded.EmbeddedFlink;
import dev.pannage.embedded.Hdfs;
import dev.pannage.preprocess.Host;
import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import dev.pannage.run.ExitStatus;
import dev.pannage.run.Failure;
import dev.pannage.run.ScriptProperties;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.flink.configuration.Configuration;

/** The entry point of {@code bin/pannage}, which owns its process and runs Flink inside it. */
public final class EmbeddedMain {
  private static final long INTERRUPT_GRACE_MILLIS = 5000;

  private EmbeddedMain() {}

  public static void main(String[] arguments) {
    Console console = StandardStreams.open();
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
      status = run(List.of(arguments), console, flink, finished);
    } catch (Error fault) {
      fault.printStackTrace(console.err());
    }
    finished.countDown();
    if (!signalled.get()) {
      flink.removeFiles();
      // Stopping Flink in good order takes longer than many scripts, and it holds nothing by now.
      Runtime.getRuntime().halt(status.code());
    }
  }

  private static ExitStatus run(
      List<String> words, Console console, EmbeddedFlink flink, CountDownLatch finished) {
    Arguments arguments;
    String dashboard = null;
    try {
      arguments = Arguments.parse(words);
      Host host = Host.local(console.folder());
      Logging.configure(arguments, host);
      Hdfs.install();
      if (arguments.runsJobs()) {
        ScriptProperties properties = arguments.properties(host);
        Configuration settings = properties.flink();
        if (!properties.streamed().isEmpty() && !arguments.tests()) {
          StreamProcess.prepare(settings, properties.defaultParallel());
        }
        flink.start(settings, arguments.has(Flag.UI));
        dashboard = arguments.has(Flag.UI) ? Ui.serve(flink, properties, console) : null;
      }
    } catch (Failure | ScriptException e) {
      console.err().println(e.getMessage());
      return e instanceof Failure failure ? failure.status() : ExitStatus.OTHER_EXCEPTION;
    }
    Cluster cluster = new Cluster(flink::environment, Cluster.Link.IN_PROCESS);
    boolean prompts = arguments.startsShell() && console.hasKeyboard();
    ExitStatus status;
    try (WarmUp unused = prompts ? new WarmUp(cluster) : null) {
      status = new Command(cluster, console).run(words);
    }
    if (dashboard != null && console.hasKeyboard() && !prompts) {
      finished.countDown(); // A signal has no job left to wait for.
      Ui.awaitEnter(dashboard, console);
    }
    return status;
  }

  private static void awaitBriefly(CountDownLatch finished) {
    try {
      boolean unused = finished.await(INTERRUPT_GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
