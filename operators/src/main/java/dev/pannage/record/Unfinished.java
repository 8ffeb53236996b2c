package dev.pannage.record;

/** An input that shares its sink with a later one, and so must not finish it. */
public final class Unfinished implements RecordSink {
  private final RecordSink sink;

  public Unfinished(RecordSink sink) {
    this.sink = sink;
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    sink.add(bytes, start, end);
  }

  @Override
  public void finish() {}
}
