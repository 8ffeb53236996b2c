package dev.pannage.explain;

import dev.pannage.data.Messages;
import dev.pannage.physical.Head;
import dev.pannage.physical.Parallelism;
import dev.pannage.physical.Pipeline;
import dev.pannage.physical.Stage;
import dev.pannage.physical.StreamPlanner;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.streaming.StreamCalls;
import dev.pannage.streaming.StreamPlan;
import dev.pannage.streaming.Windowed;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Says what the stages of a stream do that those of a batch do not. */
final class StreamTerms {
  private final StreamPlan plan;
  private final StreamPlanner planner;

  StreamTerms(StreamPlan plan, Parallelism parallelism, ToLongFunction<Plan.Load> inputBytes) {
    this.plan = plan;
    planner = new StreamPlanner(plan, parallelism, inputBytes);
  }

  List<Stage> stages() {
    return StreamPlanner.withTables(planner.stages());
  }

  /** What follows a stage's number. */
  String title(Stage stage) {
    return stage.isStream
        ? Messages.counted(stage.parallelism, "task") + ", on a stream"
        : "run at the start by each task that reads it";
  }

  boolean isEndless(Plan.Load load) {
    return plan.isEndless(load);
  }

  /** Says that a pipeline's head holds windows, if it does. */
  boolean describe(Pipeline pipeline, String rows, Box box) {
    Windowed statement = planner.statement(pipeline.stage);
    if (statement == null || pipeline.main.isEmpty()) {
      return false;
    }
    String work =
        pipeline.head instanceof Head.Joined
            ? "join them"
            : pipeline.origin.verb().equals("DISTINCT") ? "drop repeats" : "group them";
    box.say(
        "hold " + rows + " until their window of " + statement.shape() + " closes, and " + work);
    box.detail("save them under the name " + statement.name());
    return true;
  }

  /** Null unless the filter is one that a stream adds. */
  @Nullable String test(Plan.Filter filter, Stage stage, ScriptTerms terms) {
    if (StreamCalls.isNotice(filter)) {
      return "move time by " + terms.list(Walk.operands(filter.condition())) + " of every row";
    }
    if (!StreamCalls.isGate(filter)) {
      return null;
    }
    Expr time = Walk.operands(Walk.operands(filter.condition()).get(0)).get(1);
    return planner.statement(stage) != null
        ? "set aside the rows with no window"
        : "move time by " + terms.print(time) + ", and set aside late rows and those with no time";
  }
}
