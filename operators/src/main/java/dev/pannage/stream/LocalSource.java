package dev.pannage.stream;

import static java.util.Objects.requireNonNull;

import dev.pannage.io.Chunk;
import dev.pannage.io.FileSources;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.connector.source.ReaderInfo;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.connector.source.SplitsAssignment;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.base.source.reader.SourceReaderOptions;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.metrics.groups.SourceReaderMetricGroup;
import org.apache.flink.metrics.groups.SplitEnumeratorMetricGroup;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.apache.flink.util.SimpleUserCodeClassLoader;
import org.apache.flink.util.UserCodeClassLoader;
import org.jspecify.annotations.Nullable;

/** Reads a bounded source on the calling thread, as both its coordinator and its only task. */
final class LocalSource<S extends SourceSplit> {
  private static final long POLL_MILLIS = 20;

  private final Queue<Runnable> messages = new ConcurrentLinkedQueue<>();
  private final ClassLoader classLoader;
  private @Nullable SplitEnumerator<S, ?> enumerator;
  private @Nullable SourceReader<Chunk, S> reader;

  private LocalSource(ClassLoader classLoader) {
    this.classLoader = classLoader;
  }

  static <S extends SourceSplit> void read(
      Source<Chunk, S, ?> source, ClassLoader classLoader, Consumer<Chunk> chunks)
      throws Exception {
    new LocalSource<S>(classLoader).run(source, new Chunks(chunks));
  }

  private void run(Source<Chunk, S, ?> source, Chunks output) throws Exception {
    try (SplitEnumerator<S, ?> splits = source.createEnumerator(new Coordinator());
        SourceReader<Chunk, S> rows = source.createReader(new Subtask())) {
      enumerator = splits;
      reader = rows;
      splits.start();
      splits.addReader(0);
      rows.start();
      for (InputStatus status = InputStatus.MORE_AVAILABLE; status != InputStatus.END_OF_INPUT; ) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        if (status == InputStatus.NOTHING_AVAILABLE && messages.isEmpty()) {
          await(rows.isAvailable());
        }
        for (Runnable next = messages.poll(); next != null; next = messages.poll()) {
          next.run();
        }
        status = rows.pollNext(output);
      }
    }
  }

  private static void await(CompletableFuture<Void> available) throws Exception {
    try {
      available.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
    } catch (java.util.concurrent.TimeoutException e) {
      // Another thread may have left a message meanwhile.
    }
  }

  private void tellReader(Consumer<SourceReader<Chunk, S>> message) {
    messages.add(() -> message.accept(requireNonNull(reader)));
  }

  private final class Coordinator implements SplitEnumeratorContext<S> {
    @Override
    public SplitEnumeratorMetricGroup metricGroup() {
      return UnregisteredMetricsGroup.createSplitEnumeratorMetricGroup();
    }

    @Override
    public void sendEventToSourceReader(int task, SourceEvent event) {
      tellReader(rows -> rows.handleSourceEvents(event));
    }

    @Override
    public int currentParallelism() {
      return 1;
    }

    @Override
    public Map<Integer, ReaderInfo> registeredReaders() {
      return Map.of(0, new ReaderInfo(0, ""));
    }

    @Override
    public void assignSplits(SplitsAssignment<S> assigned) {
      assigned.assignment().values().forEach(splits -> tellReader(rows -> rows.addSplits(splits)));
    }

    @Override
    public void signalNoMoreSplits(int task) {
      tellReader(SourceReader::notifyNoMoreSplits);
    }

    @Override
    @SuppressWarnings("NullAway") // Flink's handlers take null for the outcome that there is not.
    public <T> void callAsync(Callable<T> work, BiConsumer<T, Throwable> handler) {
      messages.add(
          () -> {
            T result;
            try {
              result = work.call();
            } catch (Exception e) {
              handler.accept(null, e);
              return;
            }
            handler.accept(result, null);
          });
    }

    /** A bounded input is what the first look finds. */
    @Override
    public <T> void callAsync(
        Callable<T> work, BiConsumer<T, Throwable> handler, long delay, long period) {
      callAsync(work, handler);
    }

    @Override
    public void runInCoordinatorThread(Runnable work) {
      messages.add(work);
    }
  }

  private final class Subtask implements SourceReaderContext {
    @Override
    public SourceReaderMetricGroup metricGroup() {
      return UnregisteredMetricsGroup.createSourceReaderMetricGroup();
    }

    @Override
    public Configuration getConfiguration() {
      return new Configuration()
          .set(SourceReaderOptions.ELEMENT_QUEUE_CAPACITY, FileSources.QUEUE_CAPACITY);
    }

    @Override
    public String getLocalHostName() {
      return "";
    }

    @Override
    public int getIndexOfSubtask() {
      return 0;
    }

    @Override
    public int currentParallelism() {
      return 1;
    }

    @Override
    public void sendSplitRequest() {
      messages.add(() -> requireNonNull(enumerator).handleSplitRequest(0, null));
    }

    @Override
    public void sendSourceEventToCoordinator(SourceEvent event) {
      messages.add(() -> requireNonNull(enumerator).handleSourceEvent(0, event));
    }

    @Override
    public UserCodeClassLoader getUserCodeClassLoader() {
      return SimpleUserCodeClassLoader.create(classLoader);
    }
  }

  private record Chunks(Consumer<Chunk> consumer) implements ReaderOutput<Chunk> {
    @Override
    public void collect(Chunk chunk) {
      if (chunk.lanesBehind == null) {
        consumer.accept(chunk);
      }
    }

    @Override
    public void collect(Chunk chunk, long timestamp) {
      collect(chunk);
    }

    @Override
    public void emitWatermark(Watermark watermark) {}

    @Override
    public void markIdle() {}

    @Override
    public void markActive() {}

    @Override
    public SourceOutput<Chunk> createOutputForSplit(String split) {
      return this;
    }

    @Override
    public void releaseOutputForSplit(String split) {}
  }
}
