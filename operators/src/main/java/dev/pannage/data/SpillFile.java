package dev.pannage.data;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/**
 * A temporary file. Only its owner can read it, and on Unix it has no name from the start, so even
 * a killed process leaves nothing behind.
 */
public final class SpillFile implements AutoCloseable {
  /** Java keeps a native buffer as large as the largest transfer of each thread. */
  private static final int MAX_TRANSFER = 256 << 10;

  private final Path folder;
  private final FileChannel channel;
  private final Consumer<SpillFile> onClose;
  private long size;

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

  public long size() {
    return size;
  }

  /** Makes room at the end, and returns where it starts. */
  public long reserve(long length) {
    size += length;
    return size - length;
  }

  public void append(byte[] bytes, int start, int end) {
    write(reserve((long) end - start), bytes, start, end);
  }

  public void write(long position, byte[] bytes, int start, int end) {
    try {
      for (int at = start; at < end; ) {
        at += channel.write(window(bytes, at, end), position + at - start);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Adds zeros at the end, and maps them. They are written first, so a full disk shows here. */
  public ByteBuffer mapMore(int length) {
    long start = size;
    byte[] zeros = new byte[Math.min(length, MAX_TRANSFER)];
    while (size < start + length) {
      append(zeros, 0, (int) Math.min(zeros.length, start + length - size));
    }
    try {
      return channel.map(FileChannel.MapMode.READ_WRITE, start, length);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Fills the start of the target. */
  public void read(long position, byte[] target, int length) {
    try {
      for (int at = 0; at < length; ) {
        int count = channel.read(window(target, at, length), position + at);
        if (count < 0) {
          throw new EOFException("the file is shorter than what was written");
        }
        at += count;
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private static ByteBuffer window(byte[] bytes, int start, int end) {
    return ByteBuffer.wrap(bytes, start, Math.min(MAX_TRANSFER, end - start));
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
