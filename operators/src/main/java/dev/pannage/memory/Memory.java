package dev.pannage.memory;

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
public final class Memory implements AutoCloseable {
  private static final int MAX_PAGE = 2 << 20;
  private static final int MIN_PAGE = 256;
  private static final int MAX_WORKING_SET = 8 << 20;

  private final MemoryManager manager;
  private final long budget;
  private final SpillSpace spillSpace;
  private final Set<MemorySegment> segments = Collections.newSetFromMap(new IdentityHashMap<>());
  private long used;

  /**
   * How full the task's memory may be after an allocation, which leaves room for what runs later.
   */
  public enum Use {
    JOIN_TABLE(0.5),
    BUFFER(0.75),
    COMBINER(1);

    private final double ceiling;

    Use(double ceiling) {
      this.ceiling = ceiling;
    }
  }

  public Memory(MemoryManager manager, long budget, SpillSpace spillSpace) {
    this.manager = manager;
    this.budget = budget;
    this.spillSpace = spillSpace;
  }

  public SpillSpace spillSpace() {
    return spillSpace;
  }

  public int pageSize() {
    return (int) Math.max(MIN_PAGE, Math.min(MAX_PAGE, Long.highestOneBit(budget / 16)));
  }

  /** How many bytes of records a sort or a bag may hold on the heap while it works on them. */
  public static int workingSet(long budget) {
    return (int) Math.max(MIN_PAGE, Math.min(MAX_WORKING_SET, budget / 8));
  }

  public int workingSet() {
    return workingSet(budget);
  }

  /** A segment with arbitrary content, or null if there is no room. */
  public @Nullable MemorySegment allocate(int size, Use use) {
    if (used + size > budget * use.ceiling) {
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

  public void free(MemorySegment segment) {
    segments.remove(segment);
    used -= segment.size();
    manager.releaseMemory(this, segment.size());
    segment.free();
  }

  @Override
  public void close() {
    List.copyOf(segments).forEach(this::free);
  }
}
