package dev.pannage.run;

import dev.pannage.extension.ShippedFile;
import dev.pannage.flink.Settings;
import dev.pannage.optimizer.Optimizer;
import dev.pannage.optimizer.UserLoads;
import dev.pannage.optimizer.WatchSplits;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.site.Clock;
import dev.pannage.streaming.StreamPlan;
import java.util.List;
import java.util.Set;

/** The outputs that share one Flink job, with the properties in force when it starts. */
record Job(
    List<Output> outputs, ScriptProperties properties, Clock clock, List<ShippedFile> files) {
  Job with(List<Output> others) {
    return new Job(others, properties, clock, files);
  }

  /** The aliases of {@code -stream} if it reads one of them, and for a batch none. */
  Set<String> unbounded() {
    Set<String> aliases = properties.streamed();
    return aliases.isEmpty()
            || roots().stream().anyMatch(root -> StreamPlan.isStream(root, aliases))
        ? aliases
        : Set.of();
  }

  boolean streams(Plan.Load load) {
    return load.origin().alias() != null && properties.streamed().contains(load.origin().alias());
  }

  /** The roots as they were bound. */
  List<Store> roots() {
    return outputs.stream().map(Output::root).toList();
  }

  List<Store> optimizedPlan() {
    return optimizedBy(properties.optimizer(clock));
  }

  List<Store> optimizedBy(Optimizer optimizer) {
    List<Store> roots = roots().stream().map(root -> root.configured(properties.values())).toList();
    long smallBytes = properties.flink().get(Settings.SMALL_RUN_SIZE).getBytes();
    return optimizer.optimize(
        UserLoads.prepare(WatchSplits.prepare(roots, smallBytes), properties.values()));
  }

  Settings settings() {
    return new Settings(
        clock, properties.defaultParallel(), properties.flink(), properties.values());
  }
}
