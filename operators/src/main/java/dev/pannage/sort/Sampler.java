package dev.pannage.sort;

import dev.pannage.record.RecordSink;
import dev.pannage.record.RecordWriter;
import dev.pannage.record.Records;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Passes records on, and at the end sends a sample of their keys, each with the number of records
 * that it stands for. The gaps are uneven, so as not to fall in step with data that repeats.
 */
public final class Sampler implements RecordSink {
  private static final int MAX_SAMPLES = 1024;
  private static final int MAX_KEY_BYTES = 256;

  /** What all the senders' samples may take of the heap of a task, which holds them at once. */
  private static final int ALL_SAMPLES_BYTES = 96 << 20;

  /** A sample's header and weight, and what Java adds to an array in a list. */
  private static final int SAMPLE_OVERHEAD = 48;

  private final RecordSink next;
  private final RecordWriter samples;
  private final byte[][] keys = new byte[MAX_SAMPLES][];
  private final SplittableRandom dice = new SplittableRandom(0);
  private final int budget;
  private int count;
  private long stride = 1;
  private long untilNext = 1;

  public Sampler(RecordSink next, RecordSink samples, int senders) {
    budget = ALL_SAMPLES_BYTES / senders;
    this.next = next;
    this.samples = new RecordWriter(samples);
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    for (int record = start; record < end; record = Records.end(bytes, record)) {
      if (--untilNext == 0) {
        take(bytes, record);
      }
    }
    next.add(bytes, start, end);
  }

  private void take(byte[] bytes, int record) {
    int key = record + Records.HEADER;
    keys[count++] =
        Arrays.copyOfRange(
            bytes, key, key + Math.min(MAX_KEY_BYTES, Records.keyEnd(bytes, record) - key));
    if (count == MAX_SAMPLES) {
      halve();
    }
    untilNext = dice.nextLong(1, 2 * stride);
  }

  private void halve() {
    count /= 2;
    for (int i = 0; i < count; i++) {
      keys[i] = keys[2 * i + dice.nextInt(2)];
    }
    stride *= 2;
  }

  private int heapBytes() {
    int bytes = count * SAMPLE_OVERHEAD;
    for (int i = 0; i < count; i++) {
      bytes += keys[i].length;
    }
    return bytes;
  }

  @Override
  public void finish() {
    while (heapBytes() > budget) {
      halve();
    }
    for (int i = 0; i < count; i++) {
      int record = samples.beginRecord();
      samples.put(keys[i], 0, keys[i].length);
      samples.endKey(record, 0);
      samples.writeLong(stride);
      samples.endRecord(record);
    }
    samples.finish();
    next.finish();
  }
}
