package dev.pannage.sort;

import dev.pannage.record.Finishable;

/** Takes one group at a time, and reads all of its records. */
public interface GroupConsumer extends Finishable {
  void group(Groups group);
}
