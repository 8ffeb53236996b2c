package dev.pannage.stage;

import dev.pannage.data.Buffer;
import dev.pannage.data.SpillSpace;
import dev.pannage.exchange.BagCarrier;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.Outlet;
import dev.pannage.io.Chunk;
import dev.pannage.memory.Memory;
import dev.pannage.site.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.flink.core.memory.ManagedMemoryUseCase;
import org.apache.flink.metrics.Counter;
import org.apache.flink.runtime.execution.CancelTaskException;
import org.apache.flink.runtime.execution.Environment;
import org.apache.flink.streaming.api.operators.AbstractInput;
import org.apache.flink.streaming.api.operators.AbstractStreamOperatorV2;
import org.apache.flink.streaming.api.operators.BoundedMultiInput;
import org.apache.flink.streaming.api.operators.Input;
import org.apache.flink.streaming.api.operators.MultipleInputStreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/** Runs a stage's generated code in a Flink task. */
public abstract class StageOperator extends AbstractStreamOperatorV2<Block>
    implements MultipleInputStreamOperator<Block>, BoundedMultiInput {
  private static final long serialVersionUID = 1L;

  private final StageFactory stage;
  private final transient Environment environment;
  private final transient SpillSpace spillSpace;
  private final transient Memory memory;
  protected final transient Task task;
  private final int inputCount;
  private final long budget;
  private final transient Block outgoing = new Block();
  private final transient StreamRecord<Block> outgoingRecord = new StreamRecord<>(outgoing);
  private final long[] rowsSent;
  private long rowsRead;
  private transient @Nullable Meter meter;

  /** Flink's inputs are the last so many of the stage's ports. */
  protected StageOperator(
      StreamOperatorParameters<Block> parameters, StageFactory stage, int inputCount) {
    super(parameters, inputCount);
    this.inputCount = inputCount;
    this.stage = stage;
    rowsSent = new long[stage.links.outputs().size()];
    environment = parameters.getContainingTask().getEnvironment();
    double share =
        config.getManagedMemoryFractionOperatorUseCaseOfSlot(
            ManagedMemoryUseCase.OPERATOR,
            environment.getJobConfiguration(),
            environment.getTaskManagerInfo().getConfiguration(),
            getUserCodeClassloader());
    budget = Math.min(stage.memoryLimit, environment.getMemoryManager().computeMemorySize(share));
    List<Path> folders = new ArrayList<>();
    for (File folder : environment.getIOManager().getSpillingDirectories()) {
      folders.add(folder.toPath());
    }
    spillSpace = new SpillSpace(folders, Memory.bagBuffer(budget)).enter();
    memory = newMemory();
    Workspace workspace =
        new Workspace(
            spillSpace,
            stage.clock,
            environment.getTaskInfo().getIndexOfThisSubtask(),
            stage.properties);
    task = new Task(memory, workspace, stage.code.resources(), this::outlet);
    outgoing.sender = workspace.taskIndex();
  }

  private Outlet outlet(int index) {
    Outlet outlet = new BlockOutlet(index);
    return stage.links.outputs().get(index).toStage()
        ? new BagCarrier(outlet, spillSpace.largeBags())
        : outlet;
  }

  /** The task's share of managed memory, for one user at a time. */
  protected final Memory newMemory() {
    return new Memory(environment.getMemoryManager(), budget, spillSpace);
  }

  protected final Links links() {
    return stage.links;
  }

  /** Builds the generated code's objects. */
  protected final void start() throws ReflectiveOperationException {
    meter = Meters.start(config.getOperatorName(), stage.links);
    stage.code.newProgram().open(task);
  }

  @Override
  @SuppressWarnings("rawtypes") // Flink's signature.
  public List<Input> getInputs() {
    List<Input> inputs = new ArrayList<>();
    for (int input = 0; input < inputCount; input++) {
      inputs.add(new StageInput(input));
    }
    return inputs;
  }

  /** Gives generated code a block or a chunk, and returns how many rows that was. */
  protected int take(int port, Object element) {
    if (element instanceof Chunk chunk) {
      int rows = task.scan(chunk);
      rowsRead += rows;
      if (meter != null) {
        meter.read(chunk, rows);
      }
      return rows;
    }
    Block block = (Block) element;
    Links.In input = stage.links.inputs().get(port);
    if (!input.edges().contains(block.edge)) {
      return 0;
    }
    if (input.carriesSegments()) {
      task.enterSegment(block.segment);
    }
    if (meter != null) {
      meter.received(block);
    }
    if (block.rows == 0) {
      spillSpace.largeBags().receive(block.bytes, block.size);
    } else {
      task.input(port).add(block.bytes, 0, block.size);
    }
    return block.rows;
  }

  protected final RowCounts rowCounts() {
    List<Long> sent = new ArrayList<>();
    for (long rows : rowsSent) {
      sent.add(rows);
    }
    return new RowCounts(stage.links.stage(), rowsRead, sent);
  }

  @Override
  public void close() throws Exception {
    if (meter != null) {
      meter.stop();
    }
    IOUtils.closeAll(task.workspace, memory, spillSpace, super::close);
  }

  @SuppressWarnings("unchecked") // About a method that Flink's AbstractInput declares.
  private final class StageInput extends AbstractInput<Object, Block> {
    private final Counter rowsIn = metrics.getIOMetricGroup().getNumRecordsInCounter();

    private final Counter taskRowsIn =
        environment.getMetricGroup().getIOMetricGroup().getNumRecordsInCounter();

    private final int port;

    StageInput(int input) {
      super(StageOperator.this, input + 1);
      port = stage.links.inputs().size() - inputCount + input;
    }

    @Override
    public void processElement(StreamRecord<Object> element) {
      // Flink has counted the rows as one record.
      long uncounted = take(port, element.getValue()) - 1L;
      rowsIn.inc(uncounted);
      taskRowsIn.inc(uncounted);
    }
  }

  private final class BlockOutlet implements Outlet {
    private final Counter rowsOut = metrics.getIOMetricGroup().getNumRecordsOutCounter();
    private final Counter taskRowsOut =
        environment.getMetricGroup().getIOMetricGroup().getNumRecordsOutCounter();
    private final @Nullable OutputTag<Block> tag;
    private final int index;
    private final Links.Out link;
    private final boolean leavesTask;

    BlockOutlet(int index) {
      this.index = index;
      link = stage.links.outputs().get(index);
      tag = link.output() == 0 ? null : StageFactory.sideOutput(link.output());
      leavesTask =
          config.getOperatorNonChainedOutputs(getUserCodeClassloader()).stream()
              .anyMatch(edge -> Objects.equals(edge.getOutputTag(), tag));
    }

    @Override
    public boolean leavesTask() {
      return leavesTask;
    }

    @Override
    public void send(Buffer content, int rows, int route) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancelTaskException();
      }
      outgoing.bytes = content.bytes;
      outgoing.size = content.size;
      outgoing.rows = rows;
      outgoing.edge = link.edge();
      outgoing.route = route;
      outgoing.segment = task.segment;
      if (meter != null) {
        meter.sent(outgoing);
      }
      if (tag == null) {
        output.collect(outgoingRecord);
      } else {
        output.collect(tag, outgoingRecord);
      }
      rowsSent[index] += rows;
      rowsOut.inc(rows - 1L);
      taskRowsOut.inc(leavesTask ? rows - 1L : 0);
      content.clear();
    }
  }
}
