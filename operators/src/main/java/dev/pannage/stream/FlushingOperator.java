package dev.pannage.stream;

import dev.pannage.data.Buffer;
import dev.pannage.data.DataException;
import dev.pannage.data.LargeBags;
import dev.pannage.data.Messages;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.exchange.Outlet;
import dev.pannage.site.WarningCount;
import dev.pannage.stage.Links;
import dev.pannage.stage.RowCounts;
import dev.pannage.stage.StageOperator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.ToLongFunction;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.jspecify.annotations.Nullable;

/**
 * Runs a stage's generated code on a stream. It finishes that code again and again, which sends on
 * all that its blocks and combiners hold: before a barrier, before a watermark, and soon after a
 * row.
 *
 * <p>Each output that leads to windows has a watermark of its own, which follows its records as a
 * block of no rows. So statements that read different times do not hold each other back.
 */
class FlushingOperator extends StageOperator {
  private static final long serialVersionUID = 1L;
  private static final long FLUSH_MILLIS = 200;

  final StreamRole role;
  final transient Gates gates;

  private final transient Map<Integer, Marks> marks = new HashMap<>();
  private final transient List<WarningCount> tableWarnings = new ArrayList<>();
  private final LiveList warnings = new LiveList();
  private final LiveList rows = new LiveList();
  private transient @Nullable GateState state;
  private boolean holdsRows;
  private boolean isFlushDue;

  FlushingOperator(StreamOperatorParameters<Block> parameters, StreamFactory stage) {
    super(parameters, stage, stage.role.senders().size());
    role = stage.role;
    gates = new Gates(role, task, metrics);
    role.guards().forEach((output, guard) -> marks.put(output, new Marks(output, guard)));
  }

  @Override
  public void initializeState(StateInitializationContext context) throws Exception {
    int tasks = getRuntimeContext().getTaskInfo().getNumberOfParallelSubtasks();
    if (tasks != role.tasks()) {
      throw new SuppressRestartsException(
          new DataException(
              "Flink runs "
                  + Messages.counted(tasks, "task")
                  + " where "
                  + role.tasks()
                  + " were planned; to rescale a stream, stop it with a savepoint and submit it"
                  + " with another parallelism"));
    }
    task.workspace.resumeFrom(context.getRestoredCheckpointId().orElse(0));
    if (!role.guards().isEmpty()) {
      state = new GateState(gates, context.getOperatorStateStore());
    }
    start();
  }

  @Override
  public void open() throws Exception {
    getRuntimeContext().addAccumulator(WarningCount.ACCUMULATOR, warnings);
    getRuntimeContext().addAccumulator(RowCounts.ACCUMULATOR, rows);
    LargeBags bags = task.memory.spillSpace().largeBags();
    bags.keepInRows(true);
    Tables tables = new Tables(task, this::newMemory, getUserCodeClassloader());
    List<WarningCount> found = tables.feed(role.tables(), tablePorts());
    if (task.workspace.taskIndex() == 0) {
      tableWarnings.addAll(found);
    }
    // State must hold a bag itself, and not its name.
    bags.keepInRows(links().outputs().stream().anyMatch(Links.Out::toStage));
    publish();
  }

  private List<Links.In> tablePorts() {
    return links().inputs().subList(0, links().inputs().size() - role.senders().size());
  }

  @Override
  protected int take(int port, Object element) {
    holdsRows = true;
    if (!isFlushDue) {
      isFlushDue = true;
      Future<?> unused =
          processingTimeService.registerTimer(
              processingTimeService.getCurrentProcessingTime() + FLUSH_MILLIS,
              time -> {
                isFlushDue = false;
                if (feedsOnlyWindows()) {
                  publish();
                } else {
                  flush();
                }
              });
    }
    return super.take(port, element);
  }

  /** Such rows are of no use before the next watermark, and meanwhile combine further. */
  private boolean feedsOnlyWindows() {
    return links().outputs().stream().filter(output -> output.edge() >= 0).count() == marks.size();
  }

  /** Says that generated code has been given rows from elsewhere than an input. */
  final void noteRows() {
    holdsRows = true;
  }

  void flush() {
    if (holdsRows) {
      holdsRows = false;
      task.endInput(links().inputs().size() - 1);
      gates.finish();
      task.memory.spillSpace().largeBags().clear();
      publish();
    }
  }

  /** Sends the watermarks that have moved. No row may be held, and none may come before them. */
  final void sendWatermarks(ToLongFunction<Gate> watermarkOf) {
    for (Marks each : marks.values()) {
      each.send(watermarkOf.applyAsLong(each.gate));
    }
  }

  /** The least watermark that has been sent. */
  final long leastWatermark() {
    return marks.values().stream().mapToLong(each -> each.sent).min().orElse(EventClock.NONE);
  }

  private void publish() {
    List<WarningCount> all = ownWarnings();
    all.addAll(task.workspace.warnings());
    warnings.set(all);
    rows.set(List.of(rowCounts()));
  }

  private List<WarningCount> ownWarnings() {
    List<WarningCount> own = new ArrayList<>(gates.losses());
    own.addAll(tableWarnings);
    return own;
  }

  @Override
  public void prepareSnapshotPreBarrier(long checkpoint) {
    flush();
  }

  @Override
  public void snapshotState(StateSnapshotContext context) throws Exception {
    if (state != null) {
      state.save();
    }
  }

  @Override
  public void endInput(int inputId) {
    flush();
  }

  @Override
  public void finish() throws Exception {
    flush();
    warnings.set(ownWarnings());
    task.workspace.finish(getRuntimeContext());
  }

  /** The watermark of one output. */
  private final class Marks {
    private final Gate gate;
    private final Outlet outlet;
    private final int[] routes;
    private final Buffer mark = new Buffer();
    private long sent = EventClock.NONE;

    Marks(int output, StreamRole.Guard guard) {
      gate = gates.all.get(guard.gate());
      outlet = task.outlet(output);
      routes = KeyGroups.routes(guard.receivers());
    }

    void send(long watermark) {
      if (watermark <= sent) {
        return;
      }
      sent = watermark;
      for (int route : routes) {
        mark.putLong(watermark);
        outlet.send(mark, 0, route);
      }
    }
  }
}
