package dev.pannage.io;

import dev.pannage.exchange.Block;
import org.apache.flink.api.common.io.FinalizeOnMaster;
import org.apache.flink.api.common.io.InitializeOnMaster;
import org.apache.flink.api.common.io.OutputFormat;
import org.jspecify.annotations.Nullable;

/** Writes a STORE's blocks, and commits them once the whole job has succeeded. */
public interface StoreSink extends OutputFormat<Block>, InitializeOnMaster, FinalizeOnMaster {
  /** Removes what a failed or cancelled job has written. After a commit it does nothing. */
  void discard();

  /** Called in a task after its last block and before it is closed, unless it has failed. */
  default void finish() {}

  /** Where tasks can put further files, to be committed with the rest; null if nowhere. */
  default @Nullable String unfinishedFolder() {
    return null;
  }
}
