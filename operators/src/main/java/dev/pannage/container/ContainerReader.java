package dev.pannage.container;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Fills chunks from a range of a file. {@link Chunk#start} holds flags for their scanner. */
final class ContainerReader implements ChunkReader {
  static final int NEEDS_CAST = 1;
  static final int REST_IGNORED = 2;

  private final ContainerFormat format;
  private final Container container;
  private final SeekableFile file;
  private final Container.Scan scan;
  private final Decoded decoded = new Decoded();
  private Container.@Nullable Batches batches;
  private boolean more = true;

  ContainerReader(
      ContainerFormat format, Container container, SeekableFile file, Container.Scan scan) {
    this.format = format;
    this.container = container;
    this.file = file;
    this.scan = scan;
  }

  @Override
  public boolean read(Chunk chunk) throws IOException {
    decoded.bytes = chunk.bytes;
    decoded.size = 0;
    decoded.rows = 0;
    decoded.needsCast = false;
    chunk.start = 0;
    try {
      if (batches == null && more) {
        batches = container.open(file, scan, decoded);
      }
      while (more && !chunk.isFull()) {
        more = requireNonNull(batches).next();
        chunk.size = decoded.size;
        chunk.rows = decoded.rows;
      }
    } catch (IOException | RuntimeException | LinkageError e) {
      if (!format.options().containsKey(ContainerInput.IGNORE_BAD_FILES)
          || e instanceof DataException) {
        throw format.family().damage(e);
      }
      more = false;
      chunk.start = REST_IGNORED;
    }
    chunk.bytes = decoded.bytes;
    chunk.start |= decoded.needsCast ? NEEDS_CAST : 0;
    return chunk.size > 0 || chunk.start != 0;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
