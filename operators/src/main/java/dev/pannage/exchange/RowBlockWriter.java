package dev.pannage.exchange;

import dev.pannage.data.RowBuffer;
import dev.pannage.record.Finishable;

/** Gathers binary rows into blocks, for a format to write. */
public final class RowBlockWriter extends RowBuffer implements Finishable {
  private static final int BLOCK_BYTES = 128 << 10;

  private final Outlet outlet;

  public RowBlockWriter(Outlet outlet) {
    this.outlet = outlet;
  }

  @Override
  public void endRow() {
    super.endRow();
    if (size >= BLOCK_BYTES) {
      finish();
    }
  }

  @Override
  public void finish() {
    if (size > 0) {
      outlet.send(this, rows, 0);
      rows = 0;
    }
  }
}
