package dev.pannage.window;

/** Takes whole records, a batch at a time. */
interface RecordBatches {
  void add(byte[] bytes, int start, int end);
}
