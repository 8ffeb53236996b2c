package dev.pannage.flink;

import dev.pannage.data.DataException;
import dev.pannage.interop.FlinkTypes;
import dev.pannage.interop.RowEncoder;
import dev.pannage.io.Chunk;
import dev.pannage.io.RowInput;
import dev.pannage.type.Field;
import java.util.List;
import java.util.concurrent.ScheduledFuture;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.transformations.WithBoundedness;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** A DataStream of a larger job, as the input of a LOAD. */
public final class StreamInput implements RowInput {
  private static final long serialVersionUID = 1L;

  /** Nothing tells its size, so it is taken to be too large to broadcast. */
  private static final long ASSUMED_BYTES = 1L << 40;

  private final transient DataStream<Row> rows;
  private final transient List<Field> schema;
  private final boolean isUnbounded;

  /** Throws a {@link DataException}, which uses the name, if a script cannot read the stream. */
  public StreamInput(DataStream<Row> rows, String name) {
    this.rows = rows;
    this.schema = FlinkTypes.schemaOf(rows.getType(), name);
    isUnbounded =
        rows.getTransformation().getTransitivePredecessors().stream()
            .anyMatch(
                step ->
                    step instanceof WithBoundedness source
                        && source.getBoundedness() != Boundedness.BOUNDED);
  }

  public boolean isUnbounded() {
    return isUnbounded;
  }

  public List<Field> schema() {
    return schema;
  }

  public boolean belongsTo(StreamExecutionEnvironment environment) {
    return rows.getExecutionEnvironment() == environment;
  }

  @Override
  public String location() {
    return "the given DataStream";
  }

  @Override
  public boolean hasFiles() {
    return false;
  }

  @Override
  public long size() {
    return ASSUMED_BYTES;
  }

  @Override
  public Source<Chunk, ?, ?> source(int parallelism) {
    throw new IllegalStateException("a DataStream is in its job already");
  }

  /** What stands in place of a source. */
  Transformation<Chunk> chunks(String name, int parallelism) {
    return rows.transform(name, Chunk.TYPE, new Encoder(schema, isUnbounded))
        .setParallelism(parallelism)
        // Two stages cannot share a task.
        .startNewChain()
        .forward()
        .getTransformation();
  }

  private static final class Encoder extends AbstractStreamOperator<Chunk>
      implements OneInputStreamOperator<Row, Chunk>, BoundedOneInput {
    private static final long serialVersionUID = 1L;
    private static final long ROUND_MILLIS = 100;

    private final List<Field> schema;
    private final boolean isUnbounded;
    private transient @Nullable Chunk chunk;
    private transient long round;

    Encoder(List<Field> schema, boolean isUnbounded) {
      this.schema = schema;
      this.isUnbounded = isUnbounded;
    }

    /** In a stream, a round is what has arrived by a time on the clock. */
    @Override
    public void open() throws Exception {
      super.open();
      if (isUnbounded) {
        ScheduledFuture<?> unused =
            getProcessingTimeService().scheduleWithFixedDelay(this::mark, 0, ROUND_MILLIS);
      }
    }

    private void mark(long unusedTime) {
      send();
      output.collect(new StreamRecord<>(Chunk.mark(nextRound())));
    }

    private long nextRound() {
      round = Math.max(round + 1, System.currentTimeMillis());
      return round;
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
      send();
    }

    /** A script's windows keep their own time. */
    @Override
    public void processWatermark(Watermark mark) throws Exception {
      if (!isUnbounded) {
        super.processWatermark(mark);
      }
    }

    @Override
    public void processElement(StreamRecord<Row> element) {
      if (chunk == null) {
        chunk = new Chunk();
        chunk.segment = getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
      }
      RowEncoder.write(element.getValue(), schema, chunk);
      if (chunk.isFull()) {
        send();
      }
    }

    @Override
    public void endInput() {
      send();
    }

    private void send() {
      if (chunk != null && chunk.size > 0) {
        chunk.round = nextRound();
        output.collect(new StreamRecord<>(chunk));
        chunk.emptied();
      }
    }
  }
}
