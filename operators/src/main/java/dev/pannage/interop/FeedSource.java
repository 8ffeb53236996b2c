package dev.pannage.interop;

import dev.pannage.data.DataException;
import dev.pannage.io.Chunk;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.jspecify.annotations.Nullable;

/** Reads {@link FedRows} in its first task. It has no splits, and so no state. */
record FeedSource(FedRows feed) implements Source<Chunk, FileSourceSplit, Void> {
  @Override
  public Boundedness getBoundedness() {
    return Boundedness.CONTINUOUS_UNBOUNDED;
  }

  @Override
  public SourceReader<Chunk, FileSourceSplit> createReader(SourceReaderContext context) {
    return new Reader(feed.waiting(), context.getIndexOfSubtask() == 0);
  }

  @Override
  public SplitEnumerator<FileSourceSplit, Void> createEnumerator(
      SplitEnumeratorContext<FileSourceSplit> context) {
    return new Idle();
  }

  @Override
  public SplitEnumerator<FileSourceSplit, Void> restoreEnumerator(
      SplitEnumeratorContext<FileSourceSplit> context, Void state) {
    throw new SuppressRestartsException(
        new DataException("the rows of a RowFeed are read once, so its job cannot start again"));
  }

  @Override
  public SimpleVersionedSerializer<FileSourceSplit> getSplitSerializer() {
    return FileSourceSplitSerializer.INSTANCE;
  }

  @Override
  public SimpleVersionedSerializer<Void> getEnumeratorCheckpointSerializer() {
    return new NoState();
  }

  private record Reader(FedRows.Waiting waiting, boolean isFirst)
      implements SourceReader<Chunk, FileSourceSplit> {
    @Override
    public InputStatus pollNext(ReaderOutput<Chunk> output) {
      Chunk chunk = isFirst ? waiting.take() : null;
      if (chunk == null) {
        return isFirst && !waiting.isOver()
            ? InputStatus.NOTHING_AVAILABLE
            : InputStatus.END_OF_INPUT;
      }
      output.collect(chunk);
      output.collect(Chunk.mark(chunk.round));
      return InputStatus.MORE_AVAILABLE;
    }

    @Override
    public CompletableFuture<Void> isAvailable() {
      return waiting.readiness();
    }

    @Override
    public List<FileSourceSplit> snapshotState(long checkpoint) {
      return List.of();
    }

    @Override
    public void start() {}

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
    public void handleSplitRequest(int task, @Nullable String host) {}

    @Override
    public void addSplitsBack(List<FileSourceSplit> splits, int task) {}

    @Override
    public void addReader(int task) {}

    @Override
    public @Nullable Void snapshotState(long checkpoint) {
      return null;
    }

    @Override
    public void close() {}
  }

  private static final class NoState implements SimpleVersionedSerializer<Void> {
    @Override
    public int getVersion() {
      return 1;
    }

    @Override
    public byte[] serialize(Void nothing) {
      return new byte[0];
    }

    @Override
    public @Nullable Void deserialize(int version, byte[] bytes) {
      return null;
    }
  }
}
