package dev.pannage.io;

import dev.pannage.data.RowBuffer;
import dev.pannage.data.Tuple;
import dev.pannage.exchange.Block;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Writes and reads one file of a format, without Flink. */
public final class Parts {
  private Parts() {}

  public static Path write(Path file, PartFormat format, List<Tuple> rows) throws IOException {
    RowBuffer buffer = new RowBuffer();
    for (Tuple row : rows) {
      buffer.beginRow();
      buffer.put(row);
      buffer.endRow();
    }
    Block block = new Block();
    block.bytes = buffer.bytes;
    block.size = buffer.size;
    try (PartWriter writer = format.open(Files.newOutputStream(file))) {
      writer.write(block);
    }
    return file;
  }

  /** Reads in ranges if the format allows, and each chunk from the position after the last. */
  public static void read(Path file, FileFormat format, long splitSize, Consumer<Chunk> consumer)
      throws IOException {
    org.apache.flink.core.fs.Path path = new org.apache.flink.core.fs.Path(file.toString());
    long step = format.isSplittable(path) ? splitSize : FileFormat.TO_THE_END;
    for (long start = 0; start < Files.size(file); start += step) {
      for (long from = start; from < start + step; ) {
        try (ChunkReader reader = format.open(path, from, start + step)) {
          Chunk chunk = new Chunk();
          if (!reader.read(chunk)) {
            break;
          }
          consumer.accept(chunk);
          from = reader.position();
        }
      }
    }
  }
}
