package dev.pannage.flink;

import dev.pannage.exchange.Block;
import dev.pannage.stage.StageFactory;
import dev.pannage.stream.SharedTime;
import dev.pannage.stream.StreamFactory;
import dev.pannage.stream.StreamRole;
import dev.pannage.stream.TimeReport;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.operators.coordination.OperatorCoordinator;
import org.apache.flink.runtime.operators.coordination.OperatorEvent;
import org.apache.flink.streaming.api.operators.CoordinatedOperatorFactory;
import org.jspecify.annotations.Nullable;

/** The stage of an unbounded LOAD, with a coordinator that shares event time among its tasks. */
final class ClockHost extends StreamFactory implements CoordinatedOperatorFactory<Block> {
  private static final long serialVersionUID = 1L;

  ClockHost(StageFactory stage, StreamRole role, StreamRole.Scan scan) {
    super(stage, role, scan, false);
  }

  @Override
  protected boolean keepsTime() {
    return true;
  }

  @Override
  public OperatorCoordinator.Provider getCoordinatorProvider(String name, OperatorID operator) {
    return new Provider(operator, role.gates().size());
  }

  private record Provider(OperatorID getOperatorId, int clocks)
      implements OperatorCoordinator.Provider {
    @Override
    public OperatorCoordinator create(OperatorCoordinator.Context context) {
      return new Timekeeper(context, clocks);
    }
  }

  /**
   * Flink holds back a coordinator's events from its own checkpoint to that of each task. So no
   * task stores a watermark that rests on rows which another task will read again.
   */
  private static final class Timekeeper extends Watchman {
    private final Context context;
    private final int clocks;
    private final Map<Integer, SubtaskGateway> tasks = new HashMap<>();
    private @Nullable SharedTime time;

    Timekeeper(Context context, int clocks) {
      super(context);
      this.context = context;
      this.clocks = clocks;
    }

    @Override
    public void executionAttemptReady(int task, int attempt, SubtaskGateway gateway) {
      tasks.put(task, gateway);
    }

    @Override
    public void handleEventFromOperator(int task, int attempt, OperatorEvent event) {
      SharedTime shared =
          time != null ? time : new SharedTime(context.currentParallelism(), clocks);
      time = shared;
      TimeReport.Reached reached = shared.accept(task, (TimeReport) event);
      for (SubtaskGateway gateway : tasks.values()) {
        if (reached != null && !shared.hasEnded(gateway.getSubtask())) {
          Future<?> unused = gateway.sendEvent(reached);
        }
      }
    }

    /** The tasks feed the same windows, and so all start again together. */
    @Override
    public void executionAttemptFailed(int task, int attempt, @Nullable Throwable reason) {
      tasks.remove(task);
      time = null;
    }

    @Override
    public void subtaskReset(int task, long checkpoint) {
      time = null;
    }

    @Override
    public void resetToCheckpoint(long checkpoint, byte @Nullable [] state) {
      time = null;
    }
  }
}
