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
 * Reads a split as chunks. A checkpoint holds the offset of the next line and, where Flink expects
 * a count of records, which of the split's files that offset is in.
 */
final class ChunkFormat implements BulkFormat<Chunk, FileSourceSplit> {
  private static final long serialVersionUID = 1L;

  private final TextInput.Prefix prefix;
  private final int chunkSize;

  /** Consumed chunks. The reader's queue bounds how many there can be. */
  private final Queue<Chunk> spare = new ConcurrentLinkedQueue<>();

  ChunkFormat(TextInput.Prefix prefix, int chunkSize) {
    this.prefix = prefix;
    this.chunkSize = chunkSize;
  }

  @Override
  public BulkFormat.Reader<Chunk> createReader(Configuration config, FileSourceSplit split) {
    return new SplitReader(split, 0, split.offset());
  }

  @Override
  public BulkFormat.Reader<Chunk> restoreReader(Configuration config, FileSourceSplit split) {
    CheckpointedPosition position = split.getReaderPosition().orElseThrow();
    return new SplitReader(split, (int) position.getRecordsAfterOffset(), position.getOffset());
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
    private @Nullable LineReader lines;

    SplitReader(FileSourceSplit split, int file, long from) {
      this.files = Splits.files(split);
      this.segment = Splits.segment(split);
      this.limit = split.offset() + split.length();
      this.file = file;
      this.from = from;
    }

    @Override
    public BulkFormat.@Nullable RecordIterator<Chunk> readBatch() {
      Chunk chunk = Objects.requireNonNullElseGet(spare.poll(), Chunk::new);
      chunk.segment = segment;
      try {
        for (; file < files.size(); file++, from = 0) {
          if (lines == null) {
            lines = new LineReader(files.get(file), prefix, chunkSize);
            lines.select(from, limit);
          }
          if (lines.read(chunk)) {
            SingletonResultIterator<Chunk> batch =
                new SingletonResultIterator<>(() -> recycle(chunk));
            batch.set(chunk, lines.position(), file);
            return batch;
          }
          close();
        }
      } catch (IOException e) {
        throw Folders.failure("read", files.get(file), e);
      }
      recycle(chunk);
      return null;
    }

    private void recycle(Chunk chunk) {
      // A buffer that grew for a long line is let go.
      if (chunk.bytes.length / 4 <= chunkSize + Chunk.PADDING) {
        spare.add(chunk);
      }
    }

    @Override
    public void close() throws IOException {
      if (lines != null) {
        lines.close();
        lines = null;
      }
    }
  }
}
