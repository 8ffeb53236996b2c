package dev.pannage.data;

import org.jspecify.annotations.Nullable;

/** A tuple, as a binary row. */
public final class Tuple extends Slice {
  public Tuple(byte[] bytes, int start, int end) {
    super(bytes, start, end);
  }

  public static Tuple of(@Nullable Object... members) {
    RowWriter row = new RowWriter();
    for (Object member : members) {
      row.writeValue(member);
    }
    return row.asTuple();
  }

  public RowReader reader() {
    return new RowReader(bytes, start, end);
  }

  public int size() {
    return reader().countRemaining();
  }

  /** The member at the index; null if there is none. */
  public @Nullable Object get(int index) {
    RowReader members = reader();
    members.skip(index);
    return members.readValue();
  }

  /** The members from the index on. */
  public Tuple from(int index) {
    RowReader members = reader();
    members.skip(index);
    return members.rest();
  }
}
