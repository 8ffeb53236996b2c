package dev.pannage.flink;

import dev.pannage.exchange.Block;
import dev.pannage.stage.StageFactory;
import dev.pannage.stream.Idleness;
import dev.pannage.stream.Patience;
import dev.pannage.stream.SharedTime;
import dev.pannage.stream.StreamFactory;
import dev.pannage.stream.StreamRole;
import dev.pannage.stream.TimeReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.operators.coordination.CoordinatorStore;
import org.apache.flink.runtime.operators.coordination.OperatorCoordinator;
import org.apache.flink.runtime.operators.coordination.OperatorEvent;
import org.apache.flink.streaming.api.operators.CoordinatedOperatorFactory;
import org.jspecify.annotations.Nullable;

/** The stage of an unbounded LOAD, with a coordinator that shares event time among its tasks. */
final class ClockHost extends StreamFactory implements CoordinatedOperatorFactory<Block> {
  private static final long serialVersionUID = 1L;

  private final Patience patience;
  private final List<Integer> families;

  ClockHost(StageFactory stage, StreamRole role, StreamRole.Scan scan, List<Integer> families) {
    super(stage, role, scan, false);
    patience = scan.patience();
    this.families = families;
  }

  @Override
  protected boolean keepsTime() {
    return true;
  }

  @Override
  public OperatorCoordinator.Provider getCoordinatorProvider(String name, OperatorID operator) {
    return new Load(operator, families, patience);
  }

  private record Load(OperatorID getOperatorId, List<Integer> families, Patience patience)
      implements OperatorCoordinator.Provider {
    @Override
    public OperatorCoordinator create(OperatorCoordinator.Context context) {
      return new Timekeeper(context, this);
    }
  }

  /** What is known of a LOAD's time since its tasks last started. */
  private record Attempt(SharedTime shared, Idleness idleness) {}

  /** The times that each LOAD of the job has reached. */
  private record AllLoads(Map<OperatorID, long[]> times) {
    List<long[]> beside(OperatorID load) {
      return times.entrySet().stream()
          .filter(each -> !each.getKey().equals(load))
          .map(Map.Entry::getValue)
          .toList();
    }
  }

  /**
   * Flink holds back a coordinator's events from its own checkpoint to that of each task. So no
   * task stores a watermark that rests on rows which another task will read again.
   */
  private static final class Timekeeper extends Watchman {
    private final Context context;
    private final Load load;
    private final AllLoads loads;
    private final Map<Integer, SubtaskGateway> tasks = new HashMap<>();
    private @Nullable Attempt time;

    Timekeeper(Context context, Load load) {
      super(context);
      this.context = context;
      this.load = load;
      CoordinatorStore job = context.getCoordinatorStore();
      job.putIfAbsent(AllLoads.class, new AllLoads(new ConcurrentHashMap<>()));
      loads = (AllLoads) job.get(AllLoads.class);
    }

    @Override
    public void executionAttemptReady(int task, int attempt, SubtaskGateway gateway) {
      tasks.put(task, gateway);
    }

    @Override
    public void handleEventFromOperator(int task, int attempt, OperatorEvent event) {
      time = time != null ? time : newAttempt(context.currentParallelism());
      SharedTime shared = time.shared;
      TimeReport report = (TimeReport) event;
      long now = System.currentTimeMillis();
      long[] skipTo = time.idleness.follow(task, report, now, loads.beside(load.getOperatorId));
      TimeReport.Reached reached = shared.accept(task, report, now, skipTo);
      if (reached == null) {
        return;
      }
      loads.times.put(load.getOperatorId, reached.times());
      for (SubtaskGateway gateway : tasks.values()) {
        if (!shared.hasEnded(gateway.getSubtask())) {
          Future<?> unused = gateway.sendEvent(reached);
        }
      }
    }

    private Attempt newAttempt(int parallelism) {
      return new Attempt(
          new SharedTime(parallelism, load.families.size(), load.patience),
          new Idleness(parallelism, load.families, load.patience));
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
