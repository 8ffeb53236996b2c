package dev.pannage.watch;

import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import dev.pannage.io.Folders;
import dev.pannage.site.Warning;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.io.InputStatus;
import org.jspecify.annotations.Nullable;

/** Reads a task's pieces in the task's own thread, and marks the rounds that it has finished. */
final class PieceReader implements SourceReader<Chunk, Parcel> {
  private static final long NONE = 0;

  private final WatchedFolder folder;
  private final Runnable askForMore;
  private final Consumer<SourceEvent> dispatcher;
  private final Deque<Piece> pieces = new ArrayDeque<>();
  private Chunk chunk = new Chunk();
  private CompletableFuture<Void> news = new CompletableFuture<>();

  /** Reads the first of the pieces. */
  private @Nullable ChunkReader reader;

  private boolean hasAsked;
  private boolean isOver;
  private Dispatcher.@Nullable GoesOn unsaid;
  private long handedOut = NONE;
  private long nextMark = Long.MAX_VALUE;

  PieceReader(WatchedFolder folder, Runnable askForMore, Consumer<SourceEvent> dispatcher) {
    this.dispatcher = dispatcher;
    this.folder = folder;
    this.askForMore = askForMore;
  }

  @Override
  public void start() {}

  @Override
  public void addSplits(List<Parcel> parcels) {
    parcels.forEach(parcel -> pieces.addAll(parcel.pieces()));
    hasAsked = false;
    news.complete(null);
  }

  @Override
  public void handleSourceEvents(SourceEvent event) {
    long round = ((Dispatcher.HandedOut) event).round();
    nextMark = handedOut == NONE ? round : nextMark;
    handedOut = round;
    news.complete(null);
  }

  @Override
  public void notifyNoMoreSplits() {
    isOver = true;
    news.complete(null);
  }

  @Override
  public CompletableFuture<Void> isAvailable() {
    return news;
  }

  @Override
  public InputStatus pollNext(ReaderOutput<Chunk> output) {
    if (unsaid != null) {
      dispatcher.accept(unsaid);
      unsaid = null;
    }
    long finished = reader == null ? Piece.lastRoundWithout(pieces, handedOut) : NONE;
    if (finished >= nextMark) {
      nextMark = finished + 1;
      output.collect(Chunk.mark(finished));
    }
    if (!pieces.isEmpty()) {
      Piece piece = pieces.remove();
      try {
        readSome(piece, output);
      } catch (IOException e) {
        throw Folders.failure("read", piece.path(), e);
      }
      return InputStatus.MORE_AVAILABLE;
    }
    if (isOver) {
      return InputStatus.END_OF_INPUT;
    }
    if (!hasAsked) {
      hasAsked = true;
      askForMore.run();
    }
    news = news.isDone() ? new CompletableFuture<>() : news;
    return InputStatus.NOTHING_AVAILABLE;
  }

  /** A format with no positions is read to the piece's end, so no checkpoint falls inside it. */
  private void readSome(Piece piece, ReaderOutput<Chunk> output) throws IOException {
    if (reader == null) {
      Path path = locate(piece);
      Warning notice = path == null ? Warning.FILE_GONE : piece.notice();
      if (notice != null) {
        output.collect(Chunk.notice(notice, Folders.show(piece.path()), piece.round()));
      }
      if (path == null) {
        return;
      }
      reader = folder.format().open(path, piece.from(), piece.to());
      chunk.path = Folders.show(path);
      chunk.round = piece.round();
    }
    while (reader.read(chunk.emptied())) {
      output.collect(chunk);
      if (reader.position() != ChunkReader.NO_POSITION) {
        pieces.addFirst(piece.restFrom(reader.position()));
        return;
      }
    }
    close();
  }

  /** Where the piece's file is now; null if it has left the folder, or been written over. */
  private @Nullable Path locate(Piece piece) throws IOException {
    if (piece.content().isStartOf(piece.path())) {
      return piece.path();
    }
    for (Listed file : folder.list()) {
      if (file.identity() == piece.identity() && piece.content().isStartOf(file.path())) {
        return file.path();
      }
    }
    return null;
  }

  @Override
  public List<Parcel> snapshotState(long checkpoint) {
    // A task that this savepoint stops is not polled again.
    unsaid = new Dispatcher.GoesOn(checkpoint);
    news.complete(null);
    return pieces.stream().map(piece -> new Parcel(List.of(piece))).toList();
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
      reader = null;
    }
    // A buffer that grew for a long row is let go.
    chunk = chunk.bytes.length > 4 * Chunk.USUAL_SIZE ? new Chunk() : chunk;
  }
}
