package dev.pannage.data;

import org.jspecify.annotations.Nullable;

/**
 * A bag of binary rows, which can be read any number of times. The rows of a large bag start in a
 * spill file and end in memory. Like a {@link Slice}, it is valid while its row is being processed.
 */
public final class Bag {
  public static final Bag EMPTY = new Bag(null, new byte[0], 0, 0, 0);

  /** What FLATTEN makes of a null bag: a row whose members are all null. */
  public static final Bag ONE_EMPTY_ROW =
      new Bag(null, new byte[] {Integer.BYTES, 0, 0, 0}, 0, Integer.BYTES, 1);

  private final @Nullable SpillFile spilled;
  private final byte[] bytes;
  private final int start;
  private final int end;
  private final long size;

  Bag(@Nullable SpillFile spilled, byte[] bytes, int start, int end, long size) {
    this.spilled = spilled;
    this.bytes = bytes;
    this.start = start;
    this.end = end;
    this.size = size;
  }

  public long size() {
    return size;
  }

  public long byteSize() {
    return (spilled == null ? 0 : spilled.byteSize()) + end - start;
  }

  public Cursor cursor() {
    return new Cursor(this);
  }

  /** Appends the rows, each after its length. */
  void copyRowsTo(Buffer target) {
    for (int chunk = 0; spilled != null && chunk < spilled.chunks(); chunk++) {
      byte[] rows = spilled.read(chunk);
      target.put(rows, 0, rows.length);
    }
    target.put(bytes, start, end);
  }

  /** Reads one row after another. Values that it returned stay valid when it moves on. */
  public static final class Cursor extends RowReader {
    private final Bag bag;
    private int nextChunk;
    private int chunkEnd;

    private Cursor(Bag bag) {
      this.bag = bag;
    }

    public boolean next() {
      if (end == chunkEnd && !nextChunk()) {
        return false;
      }
      position = end + Integer.BYTES;
      end += Words.getInt(bytes, end);
      return true;
    }

    private boolean nextChunk() {
      SpillFile file = bag.spilled;
      int onDisk = file == null ? 0 : file.chunks();
      if (file != null && nextChunk < onDisk) {
        bytes = file.read(nextChunk++);
        end = 0;
        chunkEnd = bytes.length;
      } else if (nextChunk++ == onDisk) {
        bytes = bag.bytes;
        end = bag.start;
        chunkEnd = bag.end;
      }
      return end < chunkEnd;
    }
  }
}
