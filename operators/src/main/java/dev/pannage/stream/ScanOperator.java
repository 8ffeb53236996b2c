package dev.pannage.stream;

import dev.pannage.exchange.Block;
import dev.pannage.io.Chunk;
import org.apache.flink.runtime.checkpoint.CheckpointOptions;
import org.apache.flink.runtime.checkpoint.SavepointType;
import org.apache.flink.runtime.operators.coordination.OperatorEvent;
import org.apache.flink.runtime.operators.coordination.OperatorEventDispatcher;
import org.apache.flink.runtime.operators.coordination.OperatorEventGateway;
import org.apache.flink.runtime.operators.coordination.OperatorEventHandler;
import org.apache.flink.runtime.state.CheckpointStreamFactory;
import org.apache.flink.streaming.api.operators.Input;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.OperatorSnapshotFutures;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.runtime.streamrecord.LatencyMarker;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.jspecify.annotations.Nullable;

/**
 * The stage of a LOAD on a stream. Its rows reach their gates before the next chunk is taken, so a
 * late one can still be copied from its chunk. It reports the times that it has seen whenever its
 * source marks its progress, and makes watermarks of the time that all tasks have reached.
 */
final class ScanOperator extends FlushingOperator
    implements OneInputStreamOperator<Object, Block>, OperatorEventHandler {
  private static final long serialVersionUID = 1L;

  private final StreamRole.Scan scan;
  private final transient OperatorEventGateway coordinator;
  private final transient TaskTime time;
  private final transient @Nullable LateRows lateRows;
  private final transient Input<Object> input;
  private long lastRound = TaskTime.RESTORED;
  private boolean hasStopped;

  @SuppressWarnings("unchecked") // Flink lists inputs without their type.
  ScanOperator(
      StreamOperatorParameters<Block> parameters, StreamFactory stage, StreamRole.Scan scan) {
    super(parameters, stage);
    this.scan = scan;
    input = getInputs().get(0);
    time = new TaskTime(gates.clocks);
    OperatorEventDispatcher events = parameters.getOperatorEventDispatcher();
    coordinator = events.getOperatorEventGateway(getOperatorID());
    if (stage.keepsTime()) {
      events.registerEventHandler(getOperatorID(), this);
    }
    lateRows =
        scan.lateOutput() < 0
            ? null
            : LateRows.of(scan.input(), task, task.outlet(scan.lateOutput()));
    if (lateRows != null) {
      gates.place = lateRows::place;
    }
    readWallClock();
  }

  private void readWallClock() {
    gates.now = System.currentTimeMillis();
    for (EventClock clock : gates.clocks) {
      clock.horizon = scan.isEndless() ? scan.patience().horizon(gates.now) : Long.MAX_VALUE;
    }
  }

  @Override
  public void open() throws Exception {
    super.open();
    time.collect(TaskTime.RESTORED, TaskTime.NO_LANE);
  }

  @Override
  public void processElement(StreamRecord<Object> chunk) throws Exception {
    input.processElement(chunk);
  }

  @Override
  public void setKeyContextElement(StreamRecord<Object> chunk) {}

  @Override
  public void processWatermarkStatus(WatermarkStatus status) throws Exception {
    input.processWatermarkStatus(status);
  }

  @Override
  public void processLatencyMarker(LatencyMarker marker) {
    reportOrForwardLatencyMarker(marker);
  }

  @Override
  protected int take(int port, Object element) {
    Chunk chunk = (Chunk) element;
    if (chunk.lanesBehind != null) {
      report(chunk.round, chunk.lanesBehind);
      return 0;
    }
    if (lateRows == null) {
      return super.take(port, chunk);
    }
    readWallClock();
    lateRows.point(chunk);
    int rows = super.take(port, chunk);
    task.flushWriters();
    gates.settle(lateRows, chunk.path, scan.name());
    lastRound = Math.max(lastRound, chunk.round);
    if (scan.isEndless() && !scan.hasCommand()) {
      time.collect(chunk.round, chunk.lane);
    }
    return rows;
  }

  private void report(long through, int[] lanesBehind) {
    if (lanesBehind.length == 0) {
      flush();
    }
    if (scan.isEndless() && !role.guards().isEmpty()) {
      time.collect(lastRound, TaskTime.NO_LANE);
      TimeReport report = time.report(through, lanesBehind);
      if (report != null) {
        coordinator.sendEventToCoordinator(report);
      }
    }
  }

  @Override
  void flush() {
    super.flush();
    long before = leastWatermark();
    sendWatermarks(gate -> gate.clock.watermark);
    if (leastWatermark() > before) {
      // Only for Flink's metrics and its web UI.
      output.emitWatermark(
          new org.apache.flink.streaming.api.watermark.Watermark(leastWatermark()));
    }
  }

  @Override
  public void handleOperatorEvent(OperatorEvent event) {
    if (hasStopped) {
      return;
    }
    super.flush();
    long[] times = ((TimeReport.Reached) event).times();
    long disorder = scan.patience().disorder();
    for (int i = 0; i < times.length; i++) {
      EventClock clock = gates.clocks[i];
      if (times[i] > EventClock.NONE + disorder) {
        clock.watermark = Math.max(clock.watermark, times[i] - disorder);
      }
    }
    flush();
  }

  /**
   * What a window gave after the savepoint that stops a job, it would give again at the restore.
   */
  @Override
  public OperatorSnapshotFutures snapshotState(
      long checkpoint, long timestamp, CheckpointOptions options, CheckpointStreamFactory factory)
      throws Exception {
    if (options.getCheckpointType() instanceof SavepointType type && type.isSynchronous()) {
      hasStopped = true;
      for (EventClock clock : gates.clocks) {
        clock.watermark = type.shouldDrain() ? Long.MAX_VALUE : clock.watermark;
      }
    }
    return super.snapshotState(checkpoint, timestamp, options, factory);
  }

  @Override
  public void endInput(int inputId) {
    report(Long.MAX_VALUE, new int[0]);
    hasStopped = true;
    sendWatermarks(gate -> Long.MAX_VALUE);
  }
}
