package dev.pannage.exchange;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Tuple;
import dev.pannage.record.Finishable;
import org.jspecify.annotations.Nullable;

/** Prints rows into blocks of lines. */
public final class LineWriter extends TextWriter implements Finishable {
  private static final int BLOCK_BYTES = 128 << 10;

  private final Outlet outlet;
  private final boolean maySplitLines;
  private int rows;

  /** Lines may span blocks only if no other task's blocks can come between them. */
  public LineWriter(Outlet outlet, boolean maySplitLines) {
    this.outlet = outlet;
    this.maySplitLines = maySplitLines;
  }

  public void writeMembers(@Nullable Tuple tuple, int delimiter) {
    if (tuple != null) {
      writeJoined(tuple.reader(), delimiter);
    }
  }

  public void endLine() {
    put('\n');
    rows++;
    if (size >= BLOCK_BYTES) {
      send();
    }
  }

  @Override
  protected void afterBagRow() {
    if (maySplitLines && size >= BLOCK_BYTES) {
      send();
    }
  }

  private void send() {
    outlet.send(this, rows, 0);
    rows = 0;
  }

  @Override
  public void finish() {
    if (size > 0) {
      send();
    }
  }
}
