package dev.pannage.record;

import dev.pannage.data.Buffer;
import dev.pannage.data.Words;
import dev.pannage.memory.Arena;
import dev.pannage.memory.Memory;
import java.util.Arrays;
import org.apache.flink.core.memory.MemorySegment;
import org.apache.flink.core.memory.MemorySegmentFactory;

/**
 * A hash table of records in managed memory, with linear probing. A slot holds a hash in its upper
 * half and an address plus one in its lower half.
 *
 * <p>Records are looked up a batch at a time. {@link #prepare} touches all the slots and records
 * that the batch will need in loops without dependencies, so that their cache misses overlap.
 */
public final class RecordTable {
  public static final int BATCH = 256;

  private static final int INITIAL_SLOTS = 64;
  private static final int MAX_SLOTS = 1 << 27;
  private static final int SLOTS_IN_CACHE = 1 << 15;
  private static final int TOUCHED_BYTES = 56;

  private static final MemorySegment NO_SLOTS = MemorySegmentFactory.wrap(new byte[Long.BYTES]);

  /** Where each record of the prepared batch starts; the entry after the last is its end. */
  public final int[] starts = new int[BATCH + 1];

  public final Arena arena;

  private final int[] hashes = new int[BATCH];
  private final long[] entries = new long[BATCH];
  private final int[] likely = new int[BATCH];

  /** How many slots each prepared record is known not to be in. */
  private final int[] slotsSkipped = new int[BATCH];

  private final Memory memory;
  private final Memory.Use use;
  private final boolean matchesPayload;
  private MemorySegment slots = NO_SLOTS;
  private int mask;
  private int size;

  /** With {@code matchesPayload}, records are the same only if their payloads are too. */
  public RecordTable(Memory memory, Memory.Use use, boolean matchesPayload) {
    this.memory = memory;
    this.use = use;
    this.matchesPayload = matchesPayload;
    this.arena = new Arena(memory, use);
  }

  public int size() {
    return size;
  }

  public int slotCount() {
    return mask + 1;
  }

  /** Prepares as many of the records as make a batch, and returns how many that is. */
  public int prepare(byte[] bytes, int start, int end) {
    int count = 0;
    int record = start;
    for (; record < end && count < BATCH; record = Records.end(bytes, record)) {
      starts[count] = record;
      hashes[count++] = (int) Words.hash(bytes, record + Records.HEADER, matchedEnd(bytes, record));
    }
    starts[count] = record;
    if (mask >= SLOTS_IN_CACHE) {
      touchLikelyMatches(count);
    }
    return count;
  }

  private void touchLikelyMatches(int count) {
    for (int i = 0; i < count; i++) {
      entries[i] = slots.getLong((hashes[i] & mask) << 3);
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
      long entry = entries[i];
      int skipped = 0;
      while (entry != 0 && (int) (entry >>> 32) != hashes[i]) {
        entry = slots.getLong(((hashes[i] + ++skipped) & mask) << 3);
      }
      slotsSkipped[i] = skipped;
      likely[found] = (int) entry - 1;
      found += ~likely[found] >>> 31;
    }
    touch(likely, 0, found);
  }

  /** Brings the start of each record into the cache, with the line after it. */
  public void touch(int[] addresses, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      MemorySegment page = arena.page(addresses[i]);
      int offset = Arena.offset(addresses[i]);
      sum += page.get(offset) + page.get(Math.min(offset + TOUCHED_BYTES, page.size() - 1));
    }
    // Only a load whose value is kept is carried out.
    entries[0] = sum;
  }

  private int matchedEnd(byte[] bytes, int record) {
    return matchesPayload ? Records.end(bytes, record) : Records.keyEnd(bytes, record);
  }

  /** The slot that holds the like of a prepared record, or the empty one where it would go. */
  public int find(byte[] bytes, int index) {
    int hash = hashes[index];
    for (int slot = (hash + slotsSkipped[index]) & mask; ; slot = (slot + 1) & mask) {
      long entry = slots.getLong(slot << 3);
      if (entry == 0
          || ((int) (entry >>> 32) == hash && matches((int) entry - 1, bytes, starts[index]))) {
        return slot;
      }
    }
  }

  private boolean matches(int address, byte[] bytes, int record) {
    MemorySegment page = arena.page(address);
    int lengthField = matchesPayload ? 0 : Records.KEY_LENGTH;
    if (page.getIntLittleEndian(Arena.offset(address) + lengthField)
        != Words.getInt(bytes, record + lengthField)) {
      return false;
    }
    int shift = Arena.offset(address) - record;
    int end = matchedEnd(bytes, record);
    long difference = 0;
    for (int at = record + Records.HEADER; at < end; at += Long.BYTES) {
      long word = page.getLongLittleEndian(at + shift) ^ Words.first(bytes, at, end);
      difference |= word << (Math.max(0, at + Long.BYTES - end) << 3);
    }
    return difference == 0;
  }

  /** The address of a slot's record; negative if the slot is empty. */
  public int address(int slot) {
    return (int) slots.getLong(slot << 3) - 1;
  }

  /** Makes sure that a batch of new records would find slots. False if memory is full. */
  public boolean reserve(int records) {
    while (size + records > slotCount() / 2) {
      if (!grow()) {
        return false;
      }
    }
    return true;
  }

  /** Copies a record into the arena, with spare bytes after it; {@link Arena#FULL} if it cannot. */
  public int store(byte[] bytes, int start, int end, int spare) {
    int address = arena.allocate(end - start + spare);
    if (address != Arena.FULL) {
      arena.page(address).put(Arena.offset(address), bytes, start, end - start);
    }
    return address;
  }

  /** Points the slot that was found for a prepared record at an address. */
  public void set(int slot, int index, int address) {
    if (address(slot) < 0) {
      size++;
    }
    slots.putLong(slot << 3, (long) hashes[index] << 32 | (address + 1L));
  }

  /** Appends a stored record to the buffer. */
  public void copy(int address, Buffer target) {
    MemorySegment page = arena.page(address);
    int length = page.getIntLittleEndian(Arena.offset(address));
    target.reserve(length + Long.BYTES);
    page.get(Arena.offset(address), target.bytes, target.size, length);
    target.size += length;
  }

  private boolean grow() {
    int count = Math.max(INITIAL_SLOTS, (mask < SLOTS_IN_CACHE ? 4 : 2) * slotCount());
    MemorySegment grown = count <= MAX_SLOTS ? memory.allocateZeroed(count << 3, use) : null;
    if (grown == null) {
      return false;
    }

    for (int old = 0; old <= mask; old++) {
      long entry = slots.getLong(old << 3);
      if (entry != 0) {
        int slot = (int) (entry >>> 32) & (count - 1);
        while (grown.getLong(slot << 3) != 0) {
          slot = (slot + 1) & (count - 1);
        }
        grown.putLong(slot << 3, entry);
      }
    }
    freeSlots();
    slots = grown;
    mask = count - 1;
    return true;
  }

  private void freeSlots() {
    Arrays.fill(slotsSkipped, 0);
    if (mask > 0) {
      memory.free(slots);
    }
  }

  public void clear() {
    freeSlots();
    arena.clear();
    slots = NO_SLOTS;
    mask = 0;
    size = 0;
  }
}
