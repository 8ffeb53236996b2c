package dev.pannage.memory;

import java.util.Arrays;
import org.apache.flink.core.memory.MemorySegment;

/**
 * Pages of managed memory that are filled in order and freed together. An address holds a page's
 * number and an offset in units of four bytes.
 */
public final class Arena {
  /** What {@link #allocate} gives when memory is full; never an address. */
  public static final int FULL = -1;

  private static final int OFFSET_BITS = 23;
  private static final int MAX_PAGES = 1 << (Integer.SIZE - 1 - OFFSET_BITS);

  private final Memory memory;
  private final Memory.Use use;
  private MemorySegment[] pages = new MemorySegment[8];
  private int pageCount;
  private int position;
  private int limit;
  private long size;

  public Arena(Memory memory, Memory.Use use) {
    this.memory = memory;
    this.use = use;
  }

  /** Reserves bytes, after which a further long can be read. */
  public int allocate(int length) {
    if (limit - position < length && !addPage(length)) {
      return FULL;
    }
    int address = (pageCount - 1) << OFFSET_BITS | position >>> 2;
    position += (length + 3) & ~3;
    size += length;
    return address;
  }

  private boolean addPage(int length) {
    int pageSize = Math.max(memory.pageSize(size), length + Long.BYTES);
    MemorySegment page = pageCount < MAX_PAGES ? memory.allocate(pageSize, use) : null;
    if (page == null) {
      return false;
    }
    if (pageCount == pages.length) {
      pages = Arrays.copyOf(pages, 2 * pageCount);
    }
    pages[pageCount++] = page;
    position = 0;
    limit = pageSize - Long.BYTES;
    return true;
  }

  public MemorySegment page(int address) {
    return pages[address >>> OFFSET_BITS];
  }

  public static int offset(int address) {
    return (address & ((1 << OFFSET_BITS) - 1)) << 2;
  }

  public long size() {
    return size;
  }

  public void clear() {
    while (pageCount > 0) {
      memory.free(pages[--pageCount]);
    }
    position = 0;
    limit = 0;
    size = 0;
  }
}
