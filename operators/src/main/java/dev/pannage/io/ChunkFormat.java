package dev.pannage.io;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.connector.file.src.util.SingletonResultIterator;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads a split as chunks. A checkpoint holds the reader's position and, where Flink expects a
 * count of records, which of the split's files is being read and how many chunks it has given.
 */
final class ChunkFormat implements BulkFormat<Chunk, FileSourceSplit> {
  private static final long serialVersionUID = 1L;

  private final FileFormat format;

  /** Consumed chunks. The reader's queue bounds how many there can be. */
  private final Queue<Chunk> spare = new ConcurrentLinkedQueue<>();

  /** The bytes of finished splits that no chunk has accounted for. */
  private long unaccounted;

  ChunkFormat(FileFormat format) {
    this.format = format;
  }

  @Override
  public BulkFormat.Reader<Chunk> createReader(Configuration config, FileSourceSplit split) {
    return new SplitReader(split, 0, split.offset(), 0);
  }

  @Override
  public BulkFormat.Reader<Chunk> restoreReader(Configuration config, FileSourceSplit split) {
    CheckpointedPosition position = split.getReaderPosition().orElseThrow();
    long progress = position.getRecordsAfterOffset();
    int file = (int) (progress >>> Integer.SIZE);
    return position.getOffset() == ChunkReader.NO_POSITION
        ? new SplitReader(split, file, split.offset(), (int) progress)
        : new SplitReader(split, file, position.getOffset(), 0);
  }

  @Override
  public boolean isSplittable() {
    return true;
  }

  @Override
  public TypeInformation<Chunk> getProducedType() {
    return Chunk.TYPE;
  }

  private final class SplitReader implements BulkFormat.Reader<Chunk> {
    private final List<Path> files;
    private final int segment;
    private final long limit;
    private int file;
    private long from;
    private int chunksToPass;
    private int chunksRead;
    private long reached;
    private long bytesLeft;
    private boolean lastWasLong;
    private @Nullable ChunkReader reader;

    SplitReader(FileSourceSplit split, int file, long from, int chunksToPass) {
      this.files = Splits.files(split);
      this.segment = Splits.segment(split);
      this.limit = split.offset() + split.length();
      this.bytesLeft = Splits.bytes(split);
      this.file = file;
      this.from = from;
      this.chunksToPass = chunksToPass;
    }

    @Override
    public BulkFormat.@Nullable RecordIterator<Chunk> readBatch() {
      if (lastWasLong) {
        // An empty batch takes a place in the queue, so that few long rows wait on the heap.
        lastWasLong = false;
        return new SingletonResultIterator<>();
      }
      Chunk chunk = Objects.requireNonNullElseGet(spare.poll(), Chunk::new);
      chunk.segment = segment;
      try {
        for (; file < files.size(); file++, from = 0, chunksToPass = 0) {
          if (reader == null) {
            reader = format.open(files.get(file), from, limit);
            chunksRead = 0;
            reached = from;
          }
          chunk.path = Folders.show(files.get(file));
          while (reader.read(chunk.emptied())) {
            if (++chunksRead > chunksToPass) {
              account(chunk, reader.filePosition());
              lastWasLong = hasGrown(chunk);
              SingletonResultIterator<Chunk> batch =
                  new SingletonResultIterator<>(() -> recycle(chunk));
              batch.set(chunk, reader.position(), ((long) file << Integer.SIZE) | chunksRead);
              return batch;
            }
          }
          close();
        }
      } catch (IOException e) {
        throw Folders.failure("read", files.get(file), e);
      }
      recycle(chunk);
      unaccounted += bytesLeft;
      bytesLeft = 0;
      return null;
    }

    private void account(Chunk chunk, long position) {
      long advance = Math.min(bytesLeft, Math.max(0, position - reached));
      reached += advance;
      bytesLeft -= advance;
      chunk.fileBytes = advance + unaccounted;
      unaccounted = 0;
    }

    private void recycle(Chunk chunk) {
      if (!hasGrown(chunk)) {
        spare.add(chunk);
      }
    }

    /** Whether its buffer was made larger for a long row. */
    private static boolean hasGrown(Chunk chunk) {
      return chunk.bytes.length > 4 * Chunk.USUAL_SIZE;
    }

    @Override
    public void close() throws IOException {
      if (reader != null) {
        reader.close();
        reader = null;
      }
    }
  }
}
