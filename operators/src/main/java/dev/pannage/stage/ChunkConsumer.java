package dev.pannage.stage;

import dev.pannage.io.Chunk;
import dev.pannage.record.Finishable;

/** Generated code that takes the lines of a file. */
public interface ChunkConsumer extends Finishable {
  void scan(Chunk chunk);
}
