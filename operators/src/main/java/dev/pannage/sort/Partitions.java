package dev.pannage.sort;

import dev.pannage.data.Buffer;
import dev.pannage.memory.ChunkStore;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;

/** Holds records in parts by eight bits of their keys' hashes, in memory and then on disk. */
public final class Partitions implements RecordSink {
  public static final int COUNT = 256;
  private static final int CHUNK_BYTES = 8 << 10;

  private final int shift;
  private final ChunkStore store;
  private final Buffer[] pending = new Buffer[COUNT];
  private final ChunkStore.Sequence[] stored = new ChunkStore.Sequence[COUNT];
  private final Buffer taken = new Buffer();

  /** The shift chooses bits that no step before or after relies on. */
  public Partitions(Memory memory, int shift) {
    this.shift = shift;
    store = new ChunkStore(memory);
    for (int i = 0; i < COUNT; i++) {
      pending[i] = new Buffer();
      stored[i] = store.newSequence();
    }
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    for (int record = start; record < end; record = Records.end(bytes, record)) {
      int partition = (int) (Records.hash(bytes, record) >>> shift) & (COUNT - 1);
      Buffer chunk = pending[partition];
      chunk.put(bytes, record, Records.end(bytes, record));
      if (chunk.size >= CHUNK_BYTES) {
        stored[partition].append(chunk.bytes, 0, chunk.size);
        chunk.clear();
        if (chunk.bytes.length > 4 * CHUNK_BYTES) {
          // Or each partition would keep room for its widest record.
          pending[partition] = new Buffer();
        }
      }
    }
  }

  /** Hands on the records of one partition, in their order of arrival. */
  public void drain(int partition, RecordSink sink) {
    while (stored[partition].take(taken)) {
      sink.add(taken.bytes, 0, taken.size);
    }
    sink.add(pending[partition].bytes, 0, pending[partition].size);
  }

  /** Frees their memory and their file. */
  @Override
  public void finish() {
    store.clear();
  }
}
