package dev.pannage.flink;

import dev.pannage.data.Buffer;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.BlockType;
import dev.pannage.io.Target;
import dev.pannage.plan.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/** Ends the DUMPs of a stream, whose rows are printed as they come. */
public final class StreamDumps implements AutoCloseable {
  public enum Place {
    THIS_PROCESS,
    /** Flink's client for as long as that stays, and then a TaskManager's standard output. */
    CLIENT,
    TASK_MANAGER
  }

  private final DumpSinks local;
  private final PostReader client;

  public StreamDumps(OutputStream out) {
    local = new DumpSinks(out);
    client = new PostReader(local);
  }

  /** With a label, each line starts with the name of its DUMP, as in Flink's print sink. */
  public void print(DataStream<Block> rows, Store dump, Place place, boolean labelled) {
    String name = dump.origin().toString();
    DataStream<Block> lines = DumpPrinter.liveLines(rows, dump);
    if (labelled) {
      lines =
          lines
              .flatMap(new Labels(name + "> "), BlockType.INSTANCE)
              .name(name)
              .setParallelism(lines.getParallelism());
    }
    switch (place) {
      case THIS_PROCESS -> local.printHere(lines, name);
      case CLIENT -> client.add(lines, name);
      case TASK_MANAGER -> DumpSinks.printOnTaskManager(lines, lines.getParallelism(), name, "");
    }
  }

  /** Writes the lines of a DUMP to a folder, as a STORE would. */
  public static void toFolder(DataStream<Block> rows, Store dump, Target folder, StreamEnds ends) {
    String uid = "pannage dump " + folder.location();
    ends.store(DumpPrinter.liveLines(rows, dump), folder, dump.origin().toString(), uid);
  }

  /** Starts to print what the submitted job has for its client. */
  public void follow(JobClient job) {
    client.start(job);
  }

  /** Tells the job that its client is still there, even if nobody reads the output just now. */
  public void keepAlive() {
    client.keepAlive();
  }

  /** Why the output could not be written, as when its reader has gone away. */
  public @Nullable IOException outputFailure() {
    return local.outputFailure();
  }

  @Override
  public void close() {
    client.stop();
    local.close();
  }

  /** Not a map, which would put its result into the record that the stage uses again. */
  private static final class Labels implements FlatMapFunction<Block, Block> {
    private static final long serialVersionUID = 1L;

    private final byte[] label;
    private boolean isWithinLine;

    Labels(String label) {
      this.label = label.getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public void flatMap(Block lines, Collector<Block> next) {
      Buffer text = new Buffer();
      for (int start = 0, end = 0; start < lines.size; start = end) {
        if (!isWithinLine) {
          text.put(label, 0, label.length);
        }
        do {
          isWithinLine = lines.bytes[end++] != '\n';
        } while (isWithinLine && end < lines.size);
        text.put(lines.bytes, start, end);
      }
      Block labelled = new Block();
      labelled.bytes = text.bytes;
      labelled.size = text.size;
      labelled.sender = lines.sender;
      next.collect(labelled);
    }
  }
}
