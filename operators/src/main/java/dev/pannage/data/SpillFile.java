package dev.pannage.data;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * A temporary file of chunks that are read back whole. Only its owner can read it, and on Unix it
 * has no name from the start, so even a killed process leaves nothing behind.
 */
public final class SpillFile implements AutoCloseable {
  private final Path folder;
  private final FileChannel channel;
  private final Consumer<SpillFile> onClose;
  private long[] offsets = new long[16];
  private int chunks;

  SpillFile(Path folder, Consumer<SpillFile> onClose) {
    this.folder = folder;
    this.onClose = onClose;
    try {
      channel =
          FileChannel.open(
              Files.createTempFile(folder, "pannage", ".spill"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  public int chunks() {
    return chunks;
  }

  long byteSize() {
    return offsets[chunks];
  }

  public void append(byte[] bytes, int start, int end) {
    if (chunks + 1 == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * offsets.length);
    }
    ByteBuffer source = ByteBuffer.wrap(bytes, start, end - start);
    try {
      while (source.hasRemaining()) {
        channel.write(source);
      }
    } catch (IOException e) {
      throw failure(e);
    }
    offsets[chunks + 1] = offsets[chunks] + (end - start);
    chunks++;
  }

  public byte[] read(int chunk) {
    ByteBuffer target = ByteBuffer.allocate((int) (offsets[chunk + 1] - offsets[chunk]));
    try {
      while (target.hasRemaining()) {
        if (channel.read(target, offsets[chunk] + target.position()) < 0) {
          throw new EOFException("the file is shorter than what was written");
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
    return target.array();
  }

  @Override
  public void close() {
    onClose.accept(this);
    try {
      channel.close();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private DataException failure(IOException cause) {
    return new DataException(
        "cannot spill to "
            + folder
            + ": "
            + cause.getMessage()
            + "; io.tmp.dirs chooses the folders for temporary files");
  }
}
