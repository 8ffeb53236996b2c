package dev.pannage.run;

import dev.pannage.ast.Statement;
import dev.pannage.data.Messages;
import dev.pannage.data.Tuple;
import dev.pannage.dump.Table;
import dev.pannage.example.Sighting;
import dev.pannage.explain.Outline;
import dev.pannage.explain.Places;
import dev.pannage.explain.PlanGraph;
import dev.pannage.explain.PlanText;
import dev.pannage.flink.Settings;
import dev.pannage.flink.StreamDataflow;
import dev.pannage.illustrate.Example;
import dev.pannage.illustrate.Search;
import dev.pannage.optimizer.Optimizer;
import dev.pannage.physical.Parallelism;
import dev.pannage.plan.Derivation;
import dev.pannage.plan.Store;
import dev.pannage.streaming.StreamPlan;
import dev.pannage.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;

/** Works out what EXPLAIN and ILLUSTRATE print. Nothing here writes, or adds to the report. */
final class Inspections {
  /** The most rows of each input that ILLUSTRATE reads. */
  private static final ConfigOption<Long> ROWS =
      ConfigOptions.key("pannage.illustrate-rows").longType().defaultValue(1_000_000L);

  private static final Set<String> SUMMING = Set.of("GROUP", "COGROUP", "CUBE", "RANK");

  private final Cluster cluster;
  private final Places places;
  private final Function<Job, JobResult> engine;

  Inspections(Cluster cluster, Places places, Function<Job, JobResult> engine) {
    this.cluster = cluster;
    this.places = places;
    this.engine = engine;
  }

  String explain(List<Job> jobs, Statement.Explain statement) {
    List<Outline> outlines = new ArrayList<>();
    for (Job job : jobs) {
      Optimizer optimizer = job.properties().optimizer(job.clock());
      int slots = cluster.environments().apply(job.properties().flink()).getParallelism();
      if (!job.unbounded().isEmpty()) {
        StreamPlan stream = StreamBuild.plan(job, optimizer);
        Parallelism tasks = StreamDataflow.parallelism(job.settings(), slots);
        outlines.add(Outline.ofStream(job.roots(), stream, optimizer.replaced(), tasks, places));
        continue;
      }
      List<Store> plan = job.optimizedBy(optimizer);
      outlines.add(
          Outline.of(
              job.roots(), plan, optimizer.replaced(), job.settings().parallelism(slots), places));
    }
    return statement.format() == Statement.Format.DOT
        ? PlanGraph.of(outlines, statement.brief())
        : PlanText.of(outlines, statement.brief());
  }

  String illustrate(Job job) {
    // One task for each stage gives the same rows, in the same order, each time.
    ScriptProperties serial =
        job.properties()
            .with(ScriptProperties.DEFAULT_PARALLEL, "0", null)
            .with(
                Settings.SMALL_RUN_SIZE.key(),
                Settings.SMALL_RUN_SIZE.defaultValue().toString(),
                null);
    Search search =
        new Search(
            job.roots(),
            job.properties().values(),
            plan -> {
              List<Output> outputs = plan.stream().map(root -> new Output(root, null)).toList();
              return engine
                  .apply(new Job(outputs, serial, job.clock(), job.files()))
                  .received(Sighting.ACCUMULATOR);
            });
    StringJoiner text = new StringJoiner("\n");
    List<Example> examples = search.run(Math.max(1, serial.flink().get(ROWS)));
    examples.forEach(example -> text.add(show(example)));
    if (examples.stream()
        .anyMatch(example -> SUMMING.contains(example.relation().origin().verb()))) {
      text.add("Groups and ranks are those of this example's rows, not of the whole input.\n");
    }
    return text.toString();
  }

  private static String show(Example example) {
    Derivation relation = example.relation();
    List<Field> schema = Objects.requireNonNullElse(relation.schema(), List.of());
    StringBuilder text = new StringBuilder(relation.origin() + "\n");
    text.append(table(schema, example.kept()));
    if (!example.remark().isEmpty()) {
      text.append(example.remark()).append('\n');
    }
    if (example.dropped().rows() > 0) {
      text.append("and it drops\n").append(table(schema, example.dropped()));
    }
    return text.toString();
  }

  private static String table(List<Field> schema, Sighting seen) {
    List<Tuple> rows = seen.shown().stream().map(row -> new Tuple(row, 0, row.length)).toList();
    long hidden = seen.rows() - rows.size();
    return Table.typed(schema, rows)
        + (hidden == 0 ? "" : "and " + Messages.counted(hidden, "more row") + "\n");
  }
}
