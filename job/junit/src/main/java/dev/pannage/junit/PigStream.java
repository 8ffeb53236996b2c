package dev.pannage.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pannage.api.PigScript;
import dev.pannage.api.RowFeed;
import dev.pannage.api.RowIterator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.flink.types.Row;
import org.apache.flink.util.FileUtils;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * An alias that is being computed as a stream, from {@link PigTest#stream}. A test feeds rows, and
 * waits for those that they let out.
 */
public final class PigStream implements AutoCloseable {
  private final String alias;
  private final Map<String, RowFeed> feeds = new LinkedHashMap<>();
  private final ByteArrayOutputStream said = new ByteArrayOutputStream();
  private final Path lateRows;
  private final RowIterator rows;
  private final Thread reader = new Thread(this::read, "Pannage test stream");

  /** An empty one stands for the end. */
  private final BlockingQueue<Optional<String>> arrived = new LinkedBlockingQueue<>();

  private volatile @Nullable RuntimeException failure;
  private Duration patience = Duration.ofSeconds(60);
  private boolean hasEnded;

  PigStream(PigScript script, String alias, List<String> inputs) {
    this.alias = alias;
    for (String input : inputs) {
      RowFeed feed = new RowFeed();
      feeds.put(input, feed);
      script = script.withInput(input, feed);
    }
    try {
      lateRows = Files.createTempDirectory("pannage-test");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // A stream holds its slots, of which other tests need some too.
    rows =
        script
            .withProperty("pannage.stream.late-dir", lateRows.toString())
            .withProperty("pannage.stream.max-tasks", "1")
            .withConsole(OutputStream.nullOutputStream(), new PrintStream(said, true, UTF_8))
            .rows(alias);
    reader.setDaemon(true);
    reader.start();
  }

  private void read() {
    try {
      while (rows.hasNext()) {
        arrived.add(Optional.of(rows.nextAsText()));
      }
    } catch (RuntimeException e) {
      failure = e;
    }
    arrived.add(Optional.empty());
  }

  /**
   * Sets how long an assertion waits for its rows.
   *
   * @param limit by default a minute
   * @return this
   */
  public PigStream waitingAtMost(Duration limit) {
    patience = limit;
    return this;
  }

  /**
   * Adds rows that arrive together, as those of one file do.
   *
   * @param input one of the aliases that the stream was started with
   * @param lines as for {@link PigTest#input(String, String...)}
   * @return this
   */
  public PigStream feed(String input, String... lines) {
    return feed(input, Stream.of(lines).map(PigTest::fieldsOf).toList());
  }

  /**
   * Adds rows of Java values that arrive together.
   *
   * @param input one of the aliases that the stream was started with
   * @param added such as {@code Row.of("/home", Instant.EPOCH)}
   * @return this
   */
  public PigStream feed(String input, List<Row> added) {
    RowFeed feed = feeds.get(input);
    if (feed == null) {
      throw new IllegalArgumentException(input + " is none of the fed inputs " + feeds.keySet());
    }
    feed.add(added);
    return this;
  }

  /**
   * Waits for as many further rows as are expected, and asserts them in any order.
   *
   * @param expected each row as DUMP prints it
   * @return this
   */
  public PigStream awaitOutput(String... expected) {
    compare(expected, take(expected.length));
    return this;
  }

  /**
   * Ends the fed inputs, which closes all windows, and asserts the rows that have not been awaited.
   *
   * @param expected each row as DUMP prints it
   */
  public void finish(String... expected) {
    feeds.values().forEach(RowFeed::end);
    compare(expected, take(Integer.MAX_VALUE));
    if (!hasEnded) {
      throw new AssertionFailedError("the stream has not ended; only fed inputs do");
    }
  }

  /**
   * Gives what the run has reported, such as late rows. It is complete after {@link #finish}.
   *
   * @return the text that the command line would have on standard error
   */
  public String messages() {
    return said.toString(UTF_8);
  }

  private void compare(String[] expected, List<String> given) {
    PigTest.requireRows(alias, rows.schema(), List.of(expected), given, false, said);
  }

  private List<String> take(int count) {
    List<String> taken = new ArrayList<>();
    long deadline = System.nanoTime() + patience.toNanos();
    try {
      while (taken.size() < count && !hasEnded) {
        Optional<String> row = arrived.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (row == null) {
          break;
        }
        row.ifPresentOrElse(taken::add, () -> hasEnded = true);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    RuntimeException thrown = failure;
    if (hasEnded && thrown != null) {
      throw thrown;
    }
    return taken;
  }

  /** Stops the job, unless it has ended. */
  @Override
  public void close() {
    reader.interrupt();
    try {
      reader.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    rows.close();
    FileUtils.deleteDirectoryQuietly(lateRows.toFile());
  }
}
