package dev.pannage.record;

/** Takes records a batch at a time, and copies what it keeps. */
public interface RecordSink extends Finishable {
  void add(byte[] bytes, int start, int end);
}
