package dev.pannage.io;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * A source that ends early once the stage which is chained to it has had enough. That is right
 * after a chunk, when a reader of files has no request for a split pending.
 */
public record StoppableSource<S extends SourceSplit, C>(Source<Chunk, S, C> all)
    implements Source<Chunk, S, C> {
  /** A task's thread runs both the reader and the stage, and no other task. */
  private static final ThreadLocal<Boolean> STOPPED = ThreadLocal.withInitial(() -> false);

  public static void stopInThisTask() {
    STOPPED.set(true);
  }

  @Override
  public Boundedness getBoundedness() {
    return Boundedness.BOUNDED;
  }

  @Override
  public SplitEnumerator<S, C> createEnumerator(SplitEnumeratorContext<S> context)
      throws Exception {
    return all.createEnumerator(context);
  }

  @Override
  public SplitEnumerator<S, C> restoreEnumerator(SplitEnumeratorContext<S> context, C checkpoint)
      throws Exception {
    return all.restoreEnumerator(context, checkpoint);
  }

  @Override
  public SimpleVersionedSerializer<S> getSplitSerializer() {
    return all.getSplitSerializer();
  }

  @Override
  public SimpleVersionedSerializer<C> getEnumeratorCheckpointSerializer() {
    return all.getEnumeratorCheckpointSerializer();
  }

  @Override
  public SourceReader<Chunk, S> createReader(SourceReaderContext context) throws Exception {
    return new Reader<>(all.createReader(context));
  }

  private record Reader<S extends SourceSplit>(SourceReader<Chunk, S> all)
      implements SourceReader<Chunk, S> {
    @Override
    public InputStatus pollNext(ReaderOutput<Chunk> output) throws Exception {
      InputStatus status = all.pollNext(output);
      return STOPPED.get() ? InputStatus.END_OF_INPUT : status;
    }

    @Override
    public void start() {
      all.start();
    }

    @Override
    public List<S> snapshotState(long checkpoint) {
      return all.snapshotState(checkpoint);
    }

    @Override
    public CompletableFuture<Void> isAvailable() {
      return all.isAvailable();
    }

    @Override
    public void addSplits(List<S> splits) {
      all.addSplits(splits);
    }

    @Override
    public void notifyNoMoreSplits() {
      all.notifyNoMoreSplits();
    }

    @Override
    public void handleSourceEvents(SourceEvent event) {
      all.handleSourceEvents(event);
    }

    @Override
    public void close() throws Exception {
      all.close();
    }
  }
}
