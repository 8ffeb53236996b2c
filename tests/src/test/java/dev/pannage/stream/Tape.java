package dev.pannage.stream;

import dev.pannage.data.Text;
import dev.pannage.io.Chunk;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.FileSourceSplitSerializer;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/** An unbounded source of the lines that a test hands to its tasks. It keeps no state. */
record Tape(String id) implements Source<Chunk, FileSourceSplit, Void> {
  private static final Map<String, Inbox> INBOXES = new ConcurrentHashMap<>();
  private static final Chunk END = new Chunk();

  private Inbox inbox(int task) {
    return INBOXES.computeIfAbsent(id + " " + task, first -> new Inbox());
  }

  void give(int task, long round, String lines) {
    Chunk chunk = new Chunk();
    chunk.put(Text.of(lines));
    chunk.bytes = Arrays.copyOf(chunk.bytes, chunk.size + Chunk.PADDING);
    chunk.path = "round " + round;
    chunk.round = round;
    inbox(task).add(chunk);
  }

  void mark(int task, long round) {
    inbox(task).add(Chunk.mark(round));
  }

  void end(int task) {
    inbox(task).add(END);
  }

  boolean isRead(int task) {
    return inbox(task).chunks.isEmpty();
  }

  @Override
  public Boundedness getBoundedness() {
    return Boundedness.CONTINUOUS_UNBOUNDED;
  }

  @Override
  public SourceReader<Chunk, FileSourceSplit> createReader(SourceReaderContext context) {
    return inbox(context.getIndexOfSubtask());
  }

  @Override
  public SplitEnumerator<FileSourceSplit, Void> createEnumerator(
      SplitEnumeratorContext<FileSourceSplit> context) {
    return new Idle();
  }

  @Override
  public SplitEnumerator<FileSourceSplit, Void> restoreEnumerator(
      SplitEnumeratorContext<FileSourceSplit> context, Void nothing) {
    return new Idle();
  }

  @Override
  public SimpleVersionedSerializer<FileSourceSplit> getSplitSerializer() {
    return FileSourceSplitSerializer.INSTANCE;
  }

  @Override
  public SimpleVersionedSerializer<Void> getEnumeratorCheckpointSerializer() {
    return new SimpleVersionedSerializer<>() {
      @Override
      public int getVersion() {
        return 1;
      }

      @Override
      public byte[] serialize(Void nothing) {
        return new byte[0];
      }

      @Override
      public Void deserialize(int version, byte[] bytes) {
        return null;
      }
    };
  }

  private static final class Inbox implements SourceReader<Chunk, FileSourceSplit> {
    private final Queue<Chunk> chunks = new ConcurrentLinkedQueue<>();
    private CompletableFuture<Void> available = new CompletableFuture<>();

    synchronized void add(Chunk chunk) {
      chunks.add(chunk);
      available.complete(null);
    }

    @Override
    public synchronized CompletableFuture<Void> isAvailable() {
      if (chunks.isEmpty() && available.isDone()) {
        available = new CompletableFuture<>();
      }
      return available;
    }

    @Override
    public InputStatus pollNext(ReaderOutput<Chunk> output) {
      Chunk next = chunks.poll();
      if (next == null || next == END) {
        return next == null ? InputStatus.NOTHING_AVAILABLE : InputStatus.END_OF_INPUT;
      }
      output.collect(next);
      return InputStatus.MORE_AVAILABLE;
    }

    @Override
    public void start() {}

    @Override
    public List<FileSourceSplit> snapshotState(long checkpoint) {
      return List.of();
    }

    @Override
    public void addSplits(List<FileSourceSplit> splits) {}

    @Override
    public void notifyNoMoreSplits() {}

    @Override
    public void close() {}
  }

  private static final class Idle implements SplitEnumerator<FileSourceSplit, Void> {
    @Override
    public void start() {}

    @Override
    public void handleSplitRequest(int task, String host) {}

    @Override
    public void addSplitsBack(List<FileSourceSplit> splits, int task) {}

    @Override
    public void addReader(int task) {}

    @Override
    public Void snapshotState(long checkpoint) {
      return null;
    }

    @Override
    public void close() {}
  }
}
