package dev.pannage.exchange;

import dev.pannage.record.KeyReader;

/** Sends each record to the task whose number is the first value of its key. */
public final class ChosenTask implements Partitioning {
  private final KeyReader key = new KeyReader();

  @Override
  public int target(byte[] bytes, int record) {
    return key.read(bytes, record, 1).readInt();
  }
}
