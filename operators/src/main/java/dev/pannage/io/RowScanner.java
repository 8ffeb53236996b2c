package dev.pannage.io;

import org.jspecify.annotations.Nullable;
import dev.pannage.data.RowReader;
/** Gives generated code the rows of one chunk after another. */
public interface RowScanner {
  /** Moves to before the first row of the chunk. */
  void point(Chunk chunk);

  /** A reader at the start of the next row; null if the chunk has no more. */
  @Nullable RowReader next();
}
