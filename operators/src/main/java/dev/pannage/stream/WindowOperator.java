package dev.pannage.stream;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Words;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.window.OpenWindows;
import dev.pannage.window.Snapshots;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.TaskInfo;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;

/** The stage of a windowed statement. A window closes when all its senders' watermarks pass it. */
final class WindowOperator extends FlushingOperator {
  private static final long serialVersionUID = 1L;

  /** The watermark of each task that sends on each edge. */
  private final Map<Integer, long[]> watermarks = new HashMap<>();

  WindowOperator(StreamOperatorParameters<Block> parameters, StreamFactory stage) {
    super(parameters, stage);
    for (Map<Integer, Integer> port : role.senders()) {
      port.forEach(
          (edge, tasks) -> watermarks.put(edge, TimeReport.filled(tasks, EventClock.NONE)));
    }
  }

  @Override
  protected boolean isUsingCustomRawKeyedState() {
    return true;
  }

  @Override
  public void initializeState(StateInitializationContext context) throws Exception {
    super.initializeState(context);
    TaskInfo info = getRuntimeContext().getTaskInfo();
    Snapshots.read(
        context.getRawKeyedStateInputs(),
        KeyGroupRangeAssignment.computeKeyGroupRangeForOperatorIndex(
            KeyGroups.COUNT, info.getNumberOfParallelSubtasks(), info.getIndexOfThisSubtask()),
        OpenWindows.of(task.workspace));
  }

  @Override
  public void snapshotState(StateSnapshotContext context) throws Exception {
    super.snapshotState(context);
    Snapshots.write(OpenWindows.of(task.workspace), context.getRawKeyedOperatorStateOutput());
  }

  @Override
  protected int take(int port, Object element) {
    Block block = (Block) element;
    if (block.rows > 0) {
      return super.take(port, block);
    }
    requireNonNull(watermarks.get(block.edge))[block.sender] = Words.getLong(block.bytes, 0);
    advance();
    return 0;
  }

  /** Senders that had finished before a restore are not run again, and send no watermark. */
  @Override
  public void endInput(int inputId) {
    for (int edge : role.senders().get(inputId - 1).keySet()) {
      Arrays.fill(requireNonNull(watermarks.get(edge)), Long.MAX_VALUE);
    }
    advance();
  }

  private void advance() {
    long least =
        watermarks.values().stream().flatMapToLong(Arrays::stream).min().orElse(Long.MAX_VALUE);
    if (OpenWindows.of(task.workspace).closeThrough(least)) {
      noteRows();
      flush();
    }
    sendWatermarks(gate -> least);
  }
}
