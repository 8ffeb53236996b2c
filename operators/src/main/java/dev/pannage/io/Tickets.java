package dev.pannage.io;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.enumerate.FileEnumerator;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.SingletonResultIterator;
import org.jspecify.annotations.Nullable;

/**
 * A source for an input that tasks read by themselves. Each of its chunks only says what to read:
 * the bytes up to {@code start} are the same in all, and the rest are one ticket.
 */
public final class Tickets implements BulkFormat<Chunk, FileSourceSplit>, FileEnumerator.Provider {
  private static final long serialVersionUID = 1L;

  private final byte[] shared;
  private final List<byte[]> tickets;

  private Tickets(byte[] shared, List<byte[]> tickets) {
    this.shared = shared;
    this.tickets = tickets;
  }

  /** A task gets the next ticket when it is done with its last one. */
  public static FileSource<Chunk> source(byte[] shared, List<byte[]> tickets) {
    Tickets format = new Tickets(shared, List.copyOf(tickets));
    return FileSources.create(format, format);
  }

  @Override
  public FileEnumerator create() {
    return (paths, minDesiredSplits) ->
        IntStream.range(0, tickets.size())
            .mapToObj(number -> new FileSourceSplit(Integer.toString(number), paths[0], 0, 0, 0, 0))
            .toList();
  }

  @Override
  public BulkFormat.Reader<Chunk> createReader(Configuration config, FileSourceSplit split) {
    Chunk chunk = new Chunk();
    chunk.segment = Splits.segment(split);
    chunk.put(shared, 0, shared.length);
    chunk.start = chunk.size;
    byte[] ticket = tickets.get(chunk.segment);
    chunk.put(ticket, 0, ticket.length);
    SingletonResultIterator<Chunk> batch = new SingletonResultIterator<>();
    batch.set(chunk, 0, 1);
    return new Once(batch);
  }

  /** A split has a position only once its ticket has been given. */
  @Override
  public BulkFormat.Reader<Chunk> restoreReader(Configuration config, FileSourceSplit split) {
    return new Once(null);
  }

  @Override
  public boolean isSplittable() {
    return false;
  }

  @Override
  public TypeInformation<Chunk> getProducedType() {
    return Chunk.TYPE;
  }

  private static final class Once implements BulkFormat.Reader<Chunk> {
    private BulkFormat.@Nullable RecordIterator<Chunk> batch;

    Once(BulkFormat.@Nullable RecordIterator<Chunk> batch) {
      this.batch = batch;
    }

    @Override
    public BulkFormat.@Nullable RecordIterator<Chunk> readBatch() {
      BulkFormat.RecordIterator<Chunk> next = batch;
      batch = null;
      return next;
    }

    @Override
    public void close() {}
  }
}
