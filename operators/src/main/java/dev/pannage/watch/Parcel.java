package dev.pannage.watch;

import java.util.List;
import org.apache.flink.api.connector.source.SourceSplit;

/** The pieces that a task gets at once, or has left at a checkpoint. */
record Parcel(List<Piece> pieces) implements SourceSplit {
  /** They share an id, since Flink keeps metrics for each id that a task has seen. */
  @Override
  public String splitId() {
    return "files";
  }
}
