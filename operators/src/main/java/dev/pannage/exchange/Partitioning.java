package dev.pannage.exchange;

/** Chooses the task that gets a record. */
public interface Partitioning {
  int target(byte[] bytes, int record);
}
