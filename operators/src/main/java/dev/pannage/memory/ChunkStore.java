package dev.pannage.memory;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Buffer;
import dev.pannage.data.SpillFile;
import java.util.Arrays;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.runtime.execution.CancelTaskException;
import org.jspecify.annotations.Nullable;

/** Keeps chunks of bytes in managed memory while it lasts, and the rest in one spill file. */
public final class ChunkStore {
  private final Memory memory;
  private final Arena arena;
  private @Nullable SpillFile file;

  public ChunkStore(Memory memory) {
    this.memory = memory;
    this.arena = new Arena(memory, Memory.Use.BUFFER);
  }

  /** A list of chunks, each as an address or as the complement of its number in the file. */
  public final class Sequence {
    private int[] chunks = new int[8];
    private int count;

    public int count() {
      return count;
    }

    public void append(byte[] bytes, int start, int end) {
      if (count == chunks.length) {
        chunks = Arrays.copyOf(chunks, 2 * count);
      }
      chunks[count++] = put(bytes, start, end);
    }

    /** Replaces the buffer's content with a chunk. */
    public void read(int index, Buffer target) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancelTaskException();
      }
      int chunk = chunks[index];
      if (chunk < 0) {
        target.bytes = requireNonNull(file).read(~chunk);
        target.size = target.bytes.length;
        return;
      }
      MemorySegment page = arena.page(chunk);
      int length = page.getInt(Arena.offset(chunk));
      target.clear();
      target.reserve(length);
      page.get(Arena.offset(chunk) + Integer.BYTES, target.bytes, 0, length);
      target.size = length;
    }
  }

  public Sequence newSequence() {
    return new Sequence();
  }

  private int put(byte[] bytes, int start, int end) {
    int address = arena.allocate(Integer.BYTES + end - start);
    if (address != Arena.FULL) {
      MemorySegment page = arena.page(address);
      page.putInt(Arena.offset(address), end - start);
      page.put(Arena.offset(address) + Integer.BYTES, bytes, start, end - start);
      return address;
    }
    if (file == null) {
      file = memory.spillSpace().newFile();
    }
    file.append(bytes, start, end);
    return ~(file.chunks() - 1);
  }

  /** Drops every sequence. */
  public void clear() {
    arena.clear();
    if (file != null) {
      file.close();
      file = null;
    }
  }
}
