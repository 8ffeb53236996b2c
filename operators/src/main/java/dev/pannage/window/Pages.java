package dev.pannage.window;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Buffer;
import dev.pannage.data.SpillFile;
import dev.pannage.memory.Memory;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.runtime.execution.CancelTaskException;
import org.jspecify.annotations.Nullable;

/** Pieces of state, in managed memory while it lasts and then in a file whose slots are reused. */
final class Pages {
  static final int SIZE = 16 << 10;

  private final Memory memory;
  private final Deque<Long> freeSlots = new ArrayDeque<>();
  private @Nullable SpillFile file;

  /** Some bytes in a segment, or else at a position of the file. */
  record Page(@Nullable MemorySegment segment, long position, int size) {}

  Pages(Memory memory) {
    this.memory = memory;
  }

  /** Keeps a copy of the buffer's content, which must fit a page. */
  Page write(Buffer content) {
    MemorySegment segment = memory.allocate(content.size, Memory.Use.JOIN_TABLE);
    if (segment != null) {
      segment.put(0, content.bytes, 0, content.size);
      return new Page(segment, 0, content.size);
    }
    if (file == null) {
      file = memory.spillSpace().newFile();
    }
    long position = freeSlots.isEmpty() ? file.reserve(SIZE) : freeSlots.pop();
    file.write(position, content.bytes, 0, content.size);
    return new Page(null, position, content.size);
  }

  /** Fills the start of the target. */
  void read(Page page, byte[] target) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancelTaskException();
    }
    if (page.segment != null) {
      page.segment.get(0, target, 0, page.size);
    } else {
      requireNonNull(file).read(page.position, target, page.size);
    }
  }

  void free(Page page) {
    if (page.segment != null) {
      memory.free(page.segment);
      return;
    }
    freeSlots.push(page.position);
    if ((long) freeSlots.size() * SIZE == requireNonNull(file).size()) {
      file.close();
      file = null;
      freeSlots.clear();
    }
  }
}
