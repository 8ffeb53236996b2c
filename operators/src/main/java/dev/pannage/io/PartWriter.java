package dev.pannage.io;

import dev.pannage.exchange.Block;
import java.io.Closeable;
import java.io.IOException;

/** Writes one part file. Closing it completes the file and closes its stream. */
public interface PartWriter extends Closeable {
  /** Takes finished lines or binary rows, as the format's {@link PartFormat#delimiter} says. */
  void write(Block block) throws IOException;

  /** Passes on the rows so far, if the format is one that can be read while it is written. */
  default void flush() throws IOException {}
}
