package dev.pannage.stage;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.RowReader;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.exchange.Outlet;
import dev.pannage.exchange.Router;
import dev.pannage.io.Chunk;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.RecordWriter;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What generated code asks of the task that it runs in. It knows nothing of Flink's operators. */
public final class Task {
  public final Memory memory;
  public final Workspace workspace;

  /** The place, in its relation's order, of the rows that are being processed. */
  public int segment;

  /** How many lines generated code has taken from the current chunk. */
  public int lines;

  private final List<Serializable> resources;
  private final IntFunction<Outlet> outlets;
  private final Map<Integer, RecordSink> inputs = new HashMap<>();

  /** Downstream first, since that is the order in which they are made. */
  private final List<RecordWriter> writers = new ArrayList<>();

  private final List<Router> forwarders = new ArrayList<>();
  private @Nullable ChunkConsumer scan;

  public Task(
      Memory memory,
      Workspace workspace,
      List<Serializable> resources,
      IntFunction<Outlet> outlets) {
    this.memory = memory;
    this.workspace = workspace;
    this.resources = resources;
    this.outlets = outlets;
    this.segment = workspace.taskIndex();
  }

  public Object resource(int index) {
    return resources.get(index);
  }

  /** A constant, which is shipped as a row of one value. */
  public @Nullable Object constant(int index) {
    byte[] row = (byte[]) resource(index);
    return new RowReader(row, 0, row.length).readValue();
  }

  /** A site, from the resources at the index and after it. */
  public Site site(int index) {
    return new Site((Location) resource(index), List.of((String[]) resource(index + 1)), workspace);
  }

  public Outlet outlet(int output) {
    return outlets.apply(output);
  }

  public RecordWriter writer(RecordSink sink) {
    RecordWriter writer = new RecordWriter(sink);
    writers.add(writer);
    return writer;
  }

  /** Sends records in blocks that never mix two segments. */
  public RecordSink forwarder(int output) {
    Router router = new Router(outlet(output), new KeyGroups(1), 1);
    forwarders.add(router);
    return router;
  }

  public void connect(int input, RecordSink sink) {
    inputs.put(input, sink);
  }

  public void connectScan(ChunkConsumer consumer) {
    scan = consumer;
  }

  public RecordSink input(int input) {
    return requireNonNull(inputs.get(input));
  }

  /** Returns the number of lines. */
  public int scan(Chunk chunk) {
    enterSegment(chunk.segment);
    lines = 0;
    requireNonNull(scan).scan(chunk);
    return lines;
  }

  /** Takes the rows so far through all the task's pipelines, up to their blocks and combiners. */
  public void flushWriters() {
    for (int i = writers.size() - 1; i >= 0; i--) {
      writers.get(i).flush();
    }
  }

  public void enterSegment(int next) {
    if (next != segment) {
      flushWriters();
      forwarders.forEach(Router::flush);
      segment = next;
    }
  }

  public void endInput(int input) {
    RecordSink sink = inputs.get(input);
    (sink == null ? requireNonNull(scan) : sink).finish();
  }
}
