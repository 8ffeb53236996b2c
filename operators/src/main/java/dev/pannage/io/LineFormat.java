package dev.pannage.io;

import java.io.IOException;
import org.apache.flink.core.fs.Path;

/** Reads a file as chunks of whole lines. */
public record LineFormat(TextInput.Prefix prefix, int chunkSize) implements FileFormat {
  public LineFormat(TextInput.Prefix prefix) {
    this(prefix, Chunk.USUAL_SIZE);
  }

  @Override
  public boolean isSplittable(Path file) {
    Compression compression = Compression.of(file);
    return compression == Compression.NONE || compression == Compression.BZIP2;
  }

  @Override
  public boolean isText() {
    return true;
  }

  @Override
  public ChunkReader open(Path file, long from, long to) throws IOException {
    LineReader lines = new LineReader(file, prefix, chunkSize);
    try {
      lines.select(from, to);
      return lines;
    } catch (IOException | RuntimeException e) {
      lines.close();
      throw e;
    }
  }
}
