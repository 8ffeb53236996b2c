package dev.pannage.join;

import dev.pannage.data.RowReader;
import dev.pannage.record.Finishable;

/** Generated code that takes the payloads of two joined records. A missing one is empty. */
public interface PairConsumer extends Finishable {
  void pair(RowReader build, RowReader probe);
}
