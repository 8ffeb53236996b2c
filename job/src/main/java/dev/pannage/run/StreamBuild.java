package dev.pannage.run;

import dev.pannage.ast.Word;
import dev.pannage.diagnostic.Span;
import dev.pannage.files.WorkingFolder;
import dev.pannage.flink.Connectors;
import dev.pannage.flink.StreamDataflow;
import dev.pannage.flink.StreamEnds;
import dev.pannage.optimizer.Optimizer;
import dev.pannage.physical.Edge;
import dev.pannage.plan.Store;
import dev.pannage.site.WarningCount;
import dev.pannage.stage.RowCounts;
import dev.pannage.stream.StreamSettings;
import dev.pannage.streaming.StreamPlan;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** A stream's job as operators in an environment, which knows how to read its tasks' counts. */
record StreamBuild(Job job, StreamPlan plan, StreamEnds ends, StreamDataflow flow) {
  static StreamBuild of(Job job, StreamExecutionEnvironment env) {
    StreamPlan plan = plan(job);
    StreamEnds ends = ends(job);
    return new StreamBuild(job, plan, ends, StreamDataflow.build(env, plan, job.settings(), ends));
  }

  static StreamEnds ends(Job job) {
    return new Connectors(job.settings());
  }

  static StreamPlan plan(Job job) {
    return plan(job, job.properties().optimizer(job.clock()));
  }

  static StreamPlan plan(Job job, Optimizer optimizer) {
    return StreamPlan.of(job.roots(), job.unbounded(), job.properties().values(), optimizer);
  }

  /** The job with those of these settings that it does not have. */
  static Job completed(Job job, Configuration settings, WorkingFolder folder) {
    ScriptProperties properties = job.properties();
    for (Map.Entry<String, String> setting : settings.toMap().entrySet()) {
      if (properties.get(setting.getKey()) == null) {
        properties = properties.with(setting.getKey(), setting.getValue(), null);
      }
    }
    String key = StreamSettings.LATE_DIR.key();
    String late = properties.get(key);
    if (late != null) {
      Span blamed = job.roots().get(0).origin().span();
      properties = properties.with(key, folder.resolve(new Word(blamed, late)), null);
    }
    return new Job(job.outputs(), properties, job.clock(), job.files());
  }

  void addTo(ClosingReport report, Map<String, Object> accumulators) {
    report.addLosses(job.properties(), warnings(accumulators));
    report.addRows(job, plan.roots(), flow.stages(), flow::result, rows(accumulators));
  }

  static List<WarningCount> warnings(Map<String, Object> accumulators) {
    return listed(accumulators.get(WarningCount.ACCUMULATOR), WarningCount.class);
  }

  static List<RowCounts> rows(Map<String, Object> accumulators) {
    return listed(accumulators.get(RowCounts.ACCUMULATOR), RowCounts.class);
  }

  private static <T> List<T> listed(@Nullable Object accumulator, Class<T> type) {
    return accumulator instanceof List<?> all ? all.stream().map(type::cast).toList() : List.of();
  }

  /** The rows that have gone to all the STOREs and DUMPs. */
  long written(List<RowCounts> tasks) {
    long rows = 0;
    for (Store root : plan.roots()) {
      Edge result = flow.result(root);
      int stage = flow.stages().indexOf(result.from());
      for (RowCounts task : tasks) {
        rows += task.stage() == stage ? task.sent().get(result.output()) : 0;
      }
    }
    return rows;
  }
}
