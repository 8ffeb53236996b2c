package dev.pannage.interop;

import dev.pannage.data.DataException;
import dev.pannage.io.Chunk;
import dev.pannage.io.RowInput;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** Rows that a program in this JVM adds while their job runs. Each is read once. */
public final class FedRows implements RowInput {
  private static final long serialVersionUID = 1L;

  /** How a task finds the rows. An entry lasts as long as the program holds its key. */
  private static final Map<UUID, Waiting> FEEDS = Collections.synchronizedMap(new WeakHashMap<>());

  private final UUID id = UUID.randomUUID();

  public FedRows() {
    FEEDS.put(id, new Waiting());
  }

  /** The rows arrive together, so none of them makes another late. */
  public void add(Iterable<Row> rows) {
    Chunk chunk = new Chunk();
    rows.forEach(row -> RowEncoder.write(row, null, chunk));
    waiting().add(chunk);
  }

  public void end() {
    waiting().end();
  }

  Waiting waiting() {
    Waiting waiting = FEEDS.get(id);
    if (waiting == null) {
      throw new DataException("a RowFeed serves only a job in its own JVM");
    }
    return waiting;
  }

  @Override
  public String location() {
    return "the fed rows";
  }

  @Override
  public boolean hasFiles() {
    return false;
  }

  @Override
  public long size() {
    return 0;
  }

  @Override
  public Source<Chunk, ?, ?> source(int parallelism) {
    return new FeedSource(this);
  }

  /** The chunks that no task has taken yet. */
  static final class Waiting {
    private final Deque<Chunk> chunks = new ArrayDeque<>();
    private CompletableFuture<Void> change = new CompletableFuture<>();
    private long rounds;
    private boolean hasEnded;

    synchronized void add(Chunk chunk) {
      if (hasEnded) {
        throw new IllegalStateException("the feed has ended");
      }
      chunk.round = ++rounds;
      chunks.add(chunk);
      announce();
    }

    synchronized void end() {
      hasEnded = true;
      announce();
    }

    private void announce() {
      change.complete(null);
      change = new CompletableFuture<>();
    }

    synchronized @Nullable Chunk take() {
      return chunks.poll();
    }

    synchronized boolean isOver() {
      return hasEnded && chunks.isEmpty();
    }

    synchronized CompletableFuture<Void> readiness() {
      return hasEnded || !chunks.isEmpty() ? CompletableFuture.completedFuture(null) : change;
    }
  }
}
