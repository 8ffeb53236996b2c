package dev.pannage.flink;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Buffer;
import dev.pannage.data.DataException;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.BlockType;
import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
import dev.pannage.plan.Store;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.function.ThrowingRunnable;
import org.jspecify.annotations.Nullable;

/** Prints a DUMP's binary rows in a format other than Pig's, as blocks of whole lines. */
final class DumpPrinter extends AbstractStreamOperator<Block>
    implements OneInputStreamOperator<Block, Block> {
  private static final long serialVersionUID = 1L;

  private final PartFormat layout;
  private final boolean isLive;
  private transient @Nullable PartWriter writer;

  private DumpPrinter(PartFormat layout, boolean isLive) {
    this.layout = layout;
    this.isLive = isLive;
  }

  /** One task prints all the rows, so that there is one header. */
  static DataStream<Block> lines(DataStream<Block> rows, Store dump) {
    return lines(rows, dump, false);
  }

  private static DataStream<Block> lines(DataStream<Block> rows, Store dump, boolean isLive) {
    PartFormat layout = dump.layout();
    return layout == null
        ? rows
        : rows.transform(
                dump.origin().toString(), BlockType.INSTANCE, new DumpPrinter(layout, isLive))
            .setParallelism(1);
  }

  /** The same for a stream, whose rows must not wait for more. */
  static DataStream<Block> liveLines(DataStream<Block> rows, Store dump) {
    return lines(rows, dump, true);
  }

  @Override
  public void open() throws Exception {
    super.open();
    writer = layout.open(new WholeLines());
  }

  @Override
  public void processElement(StreamRecord<Block> rows) {
    attempt(() -> requireNonNull(writer).write(rows.getValue()));
    if (isLive) {
      attempt(requireNonNull(writer)::flush);
    }
  }

  @Override
  public void finish() throws Exception {
    // A header goes out with the first block, and an empty relation has none.
    attempt(() -> requireNonNull(writer).write(new Block()));
    attempt(requireNonNull(writer)::close);
    super.finish();
  }

  private static void attempt(ThrowingRunnable<IOException> step) {
    try {
      step.run();
    } catch (IOException e) {
      throw new DataException("cannot print a row: " + e.getMessage());
    }
  }

  private final class WholeLines extends OutputStream {
    private final Buffer held = new Buffer();
    private final Block block = new Block();

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      int end = start + length;
      while (end > start && bytes[end - 1] != '\n') {
        end--;
      }
      if (end > start) {
        held.put(bytes, start, end);
        block.bytes = held.bytes;
        block.size = held.size;
        output.collect(new StreamRecord<>(block));
        held.clear();
      }
      held.put(bytes, end, start + length);
    }
  }
}
