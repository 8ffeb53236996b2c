package dev.pannage.data;

/** Reads the rows of a {@link RowBuffer}, one after another. */
public final class RowCursor extends RowReader {
  private int rowsEnd;

  /** Moves to before the first of the rows that fill the bytes up to the size. */
  public void pointAtRows(byte[] rows, int size) {
    point(rows, 0, 0);
    rowsEnd = size;
  }

  /** Moves to the next row; false if there is none. */
  public boolean next() {
    if (end == rowsEnd) {
      return false;
    }
    position = end + Integer.BYTES;
    end += Words.getInt(bytes, end);
    return true;
  }
}
