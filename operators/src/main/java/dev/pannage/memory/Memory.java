package dev.pannage.memory;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.SpillSpace;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.core.memory.MemorySegmentFactory;
import org.apache.flink.runtime.memory.MemoryManager;
import org.apache.flink.runtime.memory.MemoryReservationException;
import org.jspecify.annotations.Nullable;

/** A task's share of Flink's managed memory, allocated off the heap as it is needed. */
public class Memory implements AutoCloseable {
  private static final int MAX_PAGE = 32 << 20;
  private static final int FIRST_PAGE = 1 << 20;
  private static final int MIN_PAGE = 256;
  private static final int MAX_WORKING_SET = 8 << 20;

  private static final int MAX_BAG_BUFFER = 1 << 20;
  private static final int LARGE_RUNS = 2;
  private static final byte[] ZEROS = new byte[4 << 10];

  private final @Nullable MemoryManager manager;
  private final long budget;
  private final SpillSpace spillSpace;
  private final Set<MemorySegment> segments = Collections.newSetFromMap(new IdentityHashMap<>());
  private long used;
  private int largeRuns;

  /**
   * How full the task's memory may be after an allocation, which leaves room for what runs later.
   */
  public enum Use {
    JOIN_TABLE(0.5),
    BUFFER(0.75),
    PARTITION_TABLE(0.9),
    COMBINER(1);

    private final double ceiling;

    Use(double ceiling) {
      this.ceiling = ceiling;
    }
  }

  public Memory(@Nullable MemoryManager manager, long budget, SpillSpace spillSpace) {
    this.manager = manager;
    this.budget = budget;
    this.spillSpace = spillSpace;
  }

  /** For code that has no managed memory, so that all it stores goes to disk. */
  public static Memory onDisk(SpillSpace spillSpace) {
    return new Memory(null, 32L * spillSpace.bagBufferBytes(), spillSpace);
  }

  public SpillSpace spillSpace() {
    return spillSpace;
  }

  /**
   * The next page of an arena that holds so much. Pages grow, since the kernel backs only the
   * inside of an allocation with huge pages. But a task can have many tables, whose unused pages
   * must not crowd each other out.
   */
  int pageSize(long held) {
    long first = Math.max(MIN_PAGE, Math.min(FIRST_PAGE, budget / 16));
    long grown = Math.min(8 * held, Math.min(MAX_PAGE, budget / 64));
    return (int) Long.highestOneBit(Math.max(first, grown));
  }

  /** How many bytes of a bag stay on the heap. */
  public static int bagBuffer(long budget) {
    return (int) Math.max(MIN_PAGE, Math.min(MAX_BAG_BUFFER, budget / 8));
  }

  /** The most bytes of records that a sort holds on the heap while it works on them. */
  public int workingSet() {
    return (int) Math.max(MIN_PAGE, Math.min(MAX_WORKING_SET, budget / 8));
  }

  /** How many bytes any sort may hold without asking. */
  public int smallRun() {
    return Math.max(MIN_PAGE, workingSet() / 8);
  }

  /** Only the first few sorts that ask get the whole working set, since a task can have many. */
  public int askForLargeRun() {
    return largeRuns++ < LARGE_RUNS ? workingSet() : smallRun();
  }

  /** A segment with arbitrary content, or null if there is no room. */
  public @Nullable MemorySegment allocate(int size, Use use) {
    if (manager == null || used + size > budget * use.ceiling) {
      return null;
    }
    try {
      manager.reserveMemory(this, size);
    } catch (MemoryReservationException e) {
      return null;
    }
    MemorySegment segment = MemorySegmentFactory.allocateOffHeapUnsafeMemory(size, this, () -> {});
    used += size;
    segments.add(segment);
    return segment;
  }

  public @Nullable MemorySegment allocateZeroed(int size, Use use) {
    MemorySegment segment = allocate(size, use);
    for (int at = 0; segment != null && at < size; at += ZEROS.length) {
      segment.put(at, ZEROS, 0, Math.min(ZEROS.length, size - at));
    }
    return segment;
  }

  public void free(MemorySegment segment) {
    segments.remove(segment);
    used -= segment.size();
    requireNonNull(manager).releaseMemory(this, segment.size());
    segment.free();
  }

  @Override
  public void close() {
    List.copyOf(segments).forEach(this::free);
  }
}
