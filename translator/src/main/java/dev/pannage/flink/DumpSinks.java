package dev.pannage.flink;

import static java.util.Objects.requireNonNull;

import dev.pannage.exchange.Block;
import dev.pannage.exchange.LineWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.sink.PrintSink;
import org.apache.flink.util.CloseableIterator;
import org.jspecify.annotations.Nullable;

/** Ends the DUMPs of one job, each a stream of blocks of finished lines, in one of three sinks. */
public final class DumpSinks implements AutoCloseable {
  /** How a task in this JVM finds the output of the session that submitted it. */
  private static final Map<Long, DumpSinks> OPEN = new ConcurrentHashMap<>();

  private static final AtomicLong NEXT_ID = new AtomicLong();

  private final long id = NEXT_ID.incrementAndGet();
  private final OutputStream out;
  private final List<CloseableIterator<byte[]>> collected = new ArrayList<>();

  /** Held by the task that is printing, up to the end of a line. */
  private final Semaphore turn = new Semaphore(1, true);

  private volatile @Nullable IOException outputFailure;

  public DumpSinks(OutputStream out) {
    this.out = out;
  }

  /** Prints from the tasks, which must run in this JVM, with no copy and no decoding. */
  public void toThisProcess(DataStream<Block> lines, String name) {
    printHere(Irrevocable.guard(lines, Irrevocable.Act.PRINT, name, lines.getParallelism()), name);
  }

  void printHere(DataStream<Block> lines, String name) {
    OPEN.put(id, this);
    lines.sinkTo(new BytePrintSink(id)).name(name).setParallelism(lines.getParallelism());
  }

  /** Brings the lines over the network, for {@link #drain} to print. */
  public void toClient(DataStream<Block> lines, String name) {
    DataStream<Block> guarded = Irrevocable.guard(lines, Irrevocable.Act.SEND, name, 1);
    collected.add(ClientRows.collect(pieces(guarded, lines.getParallelism(), name)));
  }

  /** The lines of so many tasks in one task, as arrays that a client can take. */
  static DataStream<byte[]> pieces(DataStream<Block> lines, int senders, String name) {
    return lines
        .flatMap(
            new UnmixedLines.Pieces(senders), PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO)
        .name(name)
        .setParallelism(1);
  }

  /** Prints to a TaskManager's standard output, with the name before each line if labelled. */
  public void toTaskManager(DataStream<Block> lines, String name, boolean labelled) {
    DataStream<Block> guarded = Irrevocable.guard(lines, Irrevocable.Act.PRINT, name, 1);
    printOnTaskManager(guarded, lines.getParallelism(), name, labelled ? name : "");
  }

  static void printOnTaskManager(DataStream<Block> lines, int senders, String name, String label) {
    lines
        .flatMap(new UnmixedLines.Strings(senders), Types.STRING)
        .name(name)
        .setParallelism(1)
        .sinkTo(new PrintSink<>(label))
        .name("Print")
        .setParallelism(1);
  }

  /** Prints the lines that come over the network, until the submitted job ends. */
  public void drain() throws IOException {
    for (CloseableIterator<byte[]> pieces : collected) {
      while (pieces.hasNext()) {
        byte[] piece = pieces.next();
        print(piece, piece.length);
      }
    }
  }

  /** Why the output could not be written, as when its reader has gone away. */
  public @Nullable IOException outputFailure() {
    return outputFailure;
  }

  @Override
  public void close() {
    OPEN.remove(id);
  }

  synchronized void print(byte[] bytes, int size) throws IOException {
    try {
      out.write(bytes, 0, size);
      out.flush();
    } catch (IOException e) {
      outputFailure = e;
      throw e;
    }
  }

  /** A print sink that passes bytes through, where Flink's own would make Strings of them. */
  private record BytePrintSink(long id) implements Sink<Block> {
    @Override
    public SinkWriter<Block> createWriter(WriterInitContext context) {
      DumpSinks session = requireNonNull(OPEN.get(id), "the session is not in this JVM");
      return new SinkWriter<>() {
        private boolean hasTurn;

        @Override
        public void write(Block block, SinkWriter.Context unused)
            throws IOException, InterruptedException {
          if (!hasTurn) {
            session.turn.acquire();
            hasTurn = true;
          }
          session.print(block.bytes, block.size);
          if (LineWriter.endsLine(block)) {
            close();
          }
        }

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() {
          if (hasTurn) {
            hasTurn = false;
            session.turn.release();
          }
        }
      };
    }
  }
}
