package dev.pannage.window;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Buffer;
import dev.pannage.data.RowReader;
import dev.pannage.data.Words;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks the logs of one channel with the combiner that its senders use, so that an aggregate's
 * state grows with its keys and not with its rows.
 */
public final class Compactor implements RecordSink {
  /** So few records that a combiner takes them all, however little the first ones repeat. */
  private static final int PART_BYTES = 2 << 20;

  private static final int MAX_PARTS = 1024;

  private final Payload payload;
  private final RowReader list = new RowReader();
  private final Buffer single = new Buffer();
  private @Nullable RecordSink combiner;
  private @Nullable RecordLog result;

  /** What the channel's records hold. */
  public enum Payload {
    /** Partial results, which merge if their keys are equal. */
    PARTIALS,
    /** A value that merges only with its like. */
    DISTINCT,
    /** A list of the first records of an order, which a combiner takes one at a time. */
    TOP
  }

  Compactor(Payload payload) {
    this.payload = payload;
  }

  /** The combiner must have this as its next sink. */
  public void use(RecordSink channelCombiner) {
    combiner = channelCombiner;
  }

  RecordLog compact(RecordLog log, Pages pages) {
    RecordLog compacted = new RecordLog(pages);
    result = compacted;
    RecordSink sink = requireNonNull(combiner);
    for (RecordLog part : split(log, pages)) {
      part.drainTo(payload == Payload.TOP ? this::addSingly : sink::add);
      sink.finish();
    }
    result = null;
    return compacted;
  }

  private RecordLog[] split(RecordLog log, Pages pages) {
    RecordLog[] parts = new RecordLog[(int) Math.min(MAX_PARTS, log.size() / PART_BYTES + 1)];
    if (parts.length == 1) {
      return new RecordLog[] {log};
    }
    Arrays.setAll(parts, part -> new RecordLog(pages));
    log.drainTo(
        (bytes, start, end) -> {
          for (int record = start; record < end; record = Records.end(bytes, record)) {
            int recordEnd = Records.end(bytes, record);
            int matched = payload == Payload.DISTINCT ? recordEnd : Records.keyEnd(bytes, record);
            // The bits that neither the key groups nor a hash table use.
            long bits = Words.hash(bytes, record + Records.HEADER, matched) >>> 32 & 0xFFFFF;
            parts[(int) bits % parts.length].add(bytes, record, recordEnd);
          }
        });
    return parts;
  }

  private void addSingly(byte[] bytes, int start, int end) {
    single.clear();
    for (int record = start; record < end; record = Records.end(bytes, record)) {
      Records.pointPastKey(bytes, record, list);
      for (int inner = list.position; inner < list.end; inner = Records.end(bytes, inner)) {
        int copy = single.size;
        single.put(bytes, record, list.position);
        single.put(bytes, inner, Records.end(bytes, inner));
        Words.putInt(single.bytes, copy, single.size - copy);
      }
    }
    requireNonNull(combiner).add(single.bytes, 0, single.size);
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    requireNonNull(result).add(bytes, start, end);
  }

  @Override
  public void finish() {}
}
