package dev.pannage.bin;

import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import dev.pannage.io.Compression;
import dev.pannage.io.FileFormat;
import dev.pannage.io.FileSources;
import dev.pannage.io.RowInput;
import java.io.IOException;
import java.io.InputStream;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;

/** What BinStorage reads. */
public record BinInput(String location) implements RowInput, FileFormat {
  @Override
  public FileSource<Chunk> source(int parallelism) {
    return FileSources.create(location, this, parallelism);
  }

  @Override
  public FileFormat fileFormat() {
    return this;
  }

  /** Adds the rows that some bytes hold, as a file would. */
  public static void read(byte[] rows, Chunk chunk) throws IOException {
    new BinReader(rows).readAll(chunk);
  }

  @Override
  public boolean isSplittable(Path file) {
    return Compression.of(file) == Compression.NONE;
  }

  @Override
  public ChunkReader open(Path file, long from, long to) throws IOException {
    FSDataInputStream stored = file.getFileSystem().open(file);
    try {
      Compression compression = Compression.of(file);
      InputStream in = compression.decompress(stored);
      if (compression == Compression.NONE) {
        stored.seek(from);
      } else {
        in.skipNBytes(from);
      }
      return new BinReader(in, from, to);
    } catch (IOException e) {
      stored.close();
      throw e;
    }
  }
}
