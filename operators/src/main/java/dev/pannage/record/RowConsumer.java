package dev.pannage.record;

import dev.pannage.data.RowReader;

/** Generated code that takes one payload at a time. */
public interface RowConsumer extends Finishable {
  void row(RowReader row);
}
