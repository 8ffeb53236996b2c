package dev.pannage.io;

import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.assigners.FileSplitAssigner;
import org.apache.flink.connector.file.src.enumerate.FileEnumerator;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Makes the {@code FileSource} of a LOAD. */
public final class FileSources {
  /**
   * The capacity that a reader's queue should have, which only a TaskManager's settings can give
   * it. Flink's two are filled by a short split. An idle fetcher thread that ends just then can
   * lose its last message and never end, and its task then takes 30 seconds to close (FLINK-40660).
   */
  public static final int QUEUE_CAPACITY = 4;

  private FileSources() {}

  /** The files are listed when the job starts. A failed task's splits may go to any other task. */
  public static FileSource<Chunk> create(String location, FileFormat format, int parallelism) {
    return create(new ChunkFormat(format), new Enumerator(location, format, parallelism));
  }

  static FileSource<Chunk> create(
      BulkFormat<Chunk, FileSourceSplit> format, FileEnumerator.Provider splits) {
    // Flink wants a path, but one cannot hold a list or a glob's escapes: enumerators ignore it.
    return FileSource.forBulkFileFormat(format, new Path("/"))
        .setFileEnumerator(splits)
        .setSplitAssigner(new InOrderProvider())
        .build();
  }

  private record Enumerator(String location, FileFormat format, int parallelism)
      implements FileEnumerator, FileEnumerator.Provider {
    @Override
    public FileEnumerator create() {
      return this;
    }

    @Override
    public Collection<FileSourceSplit> enumerateSplits(Path[] paths, int minDesiredSplits) {
      return Splits.plan(InputFiles.list(location), format, parallelism);
    }
  }

  /** A class, since a serializable lambda would slow the start of every job. */
  private static final class InOrderProvider implements FileSplitAssigner.Provider {
    private static final long serialVersionUID = 1L;

    @Override
    public FileSplitAssigner create(Collection<FileSourceSplit> splits) {
      InOrder assigner = new InOrder();
      assigner.addSplits(splits);
      return assigner;
    }
  }

  private static final class InOrder implements FileSplitAssigner {
    private final NavigableMap<Integer, FileSourceSplit> waiting = new TreeMap<>();

    @Override
    public Optional<FileSourceSplit> getNext(@Nullable String hostname) {
      return Optional.ofNullable(waiting.pollFirstEntry()).map(Map.Entry::getValue);
    }

    @Override
    public void addSplits(Collection<FileSourceSplit> splits) {
      splits.forEach(split -> waiting.put(Splits.segment(split), split));
    }

    @Override
    public Collection<FileSourceSplit> remainingSplits() {
      return waiting.values();
    }
  }
}
