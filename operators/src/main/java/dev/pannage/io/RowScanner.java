package dev.pannage.io;

import dev.pannage.data.RowReader;
import org.jspecify.annotations.Nullable;

/** Gives generated code the rows of one chunk after another. */
public interface RowScanner {
  /** Moves to before the first row of the chunk. */
  void point(Chunk chunk);

  /** A reader at the start of the next row; null if the chunk has no more. */
  @Nullable RowReader next();
}
