package dev.pannage.io;

import java.io.IOException;
import java.io.Serializable;
import org.apache.flink.core.fs.Path;

/** How to read a file as chunks. {@link FileSources} makes a source of it. */
public interface FileFormat extends Serializable {
  /** The end of a range that takes all the rest of a file. */
  long TO_THE_END = Long.MAX_VALUE;

  /** Whether several tasks can each read a range of the file's bytes. */
  boolean isSplittable(Path file);

  /** Whether rows end at line ends, so that more can be added to a file that is not compressed. */
  default boolean isText() {
    return false;
  }

  /**
   * Opens the lines, blocks or row groups that belong to the bytes from {@code from} up to, but not
   * including, {@code to}. Ranges that cover a file must give each of its rows once.
   */
  ChunkReader open(Path file, long from, long to) throws IOException;
}
