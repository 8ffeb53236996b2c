package dev.pannage.run;

import dev.pannage.explain.Places;
import dev.pannage.flink.Settings;
import dev.pannage.io.Target;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Head;
import dev.pannage.physical.Stage;
import dev.pannage.physical.StagePlanner;
import dev.pannage.plan.Store;
import dev.pannage.site.WarningCount;
import dev.pannage.stage.RowCounts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * What a run says when it ends: the losses of the jobs that succeeded, and the rows that they read
 * and wrote. What several jobs have in common, as the DUMPs of one relation do, is said once.
 */
public final class ClosingReport {
  /** Matches a line that gives the rows of an input or an output. */
  public static final Pattern ROWS = Pattern.compile("(read|wrote) +[\\d,]+ rows? .*");

  private static final String ENABLED = "pannage.report";

  private final Reporter reporter;
  private final Places places;
  private final Map<Object, WarningCount> losses = new LinkedHashMap<>();
  private final Set<Line> inputs = new LinkedHashSet<>();
  private final List<Line> outputs = new ArrayList<>();

  private final List<String> profiles = new ArrayList<>();

  private record Line(String verb, long rows, String statement, String place) {
    String count() {
      return String.format(Locale.ROOT, "%,d", rows);
    }
  }

  ClosingReport(Reporter reporter, Places places) {
    this.reporter = reporter;
    this.places = places;
  }

  void add(JobResult result) {
    ScriptProperties properties = result.job().properties();
    addLosses(properties, result.received(WarningCount.ACCUMULATOR));
    if (properties.flink().get(Settings.PROFILE)) {
      profiles.add(ProfileTable.of(result));
    }
    StagePlanner planner = result.planner();
    addRows(
        result.job(),
        result.plan(),
        planner.stages(),
        planner::result,
        result.received(RowCounts.ACCUMULATOR));
  }

  void addLosses(ScriptProperties properties, List<WarningCount> counts) {
    if (properties.isOn(ScriptProperties.AGGREGATE_WARNINGS, true)) {
      for (WarningCount total : WarningCount.total(counts)) {
        losses.merge(
            List.of(total.location(), total.warning(), total.example()),
            total,
            (earlier, later) -> later.count() > earlier.count() ? later : earlier);
      }
    } else {
      counts.forEach(count -> losses.put(new Object(), count));
    }
  }

  /** The plan has the optimized roots, and {@code results} gives the edge that ends in one. */
  void addRows(
      Job job,
      List<Store> plan,
      List<Stage> stages,
      Function<Store, Edge> results,
      List<RowCounts> tasks) {
    if (!job.properties().isOn(ENABLED, true)) {
      return;
    }
    long[] read = new long[stages.size()];
    Map<Edge, Long> sent = new HashMap<>();
    for (RowCounts task : tasks) {
      read[task.stage()] += task.read();
      for (Edge edge : stages.get(task.stage()).outputs) {
        sent.merge(edge, task.sent().get(edge.output()), Long::sum);
      }
    }
    for (int i = 0; i < stages.size(); i++) {
      if (stages.get(i).pipelines.get(0).head instanceof Head.Scan scan) {
        String place = places.show(scan.load().source().location());
        inputs.add(new Line("read", read[i], scan.load().origin().toString(), place));
      }
    }
    for (int i = 0; i < plan.size(); i++) {
      Store store = plan.get(i);
      Target folder = job.outputs().get(i).folder();
      outputs.add(
          new Line(
              "wrote",
              sent.getOrDefault(results.apply(store), 0L),
              store.origin().toString(),
              folder == null ? "" : places.show(folder.location())));
    }
  }

  /** Prints what has been added, and forgets it. */
  void print() {
    losses.values().forEach(loss -> reporter.report(loss.toString()));
    profiles.forEach(reporter::tell);
    List<Line> lines = new ArrayList<>(inputs);
    lines.addAll(outputs);
    int digits = 1;
    int width = 1;
    for (Line line : lines) {
      digits = Math.max(digits, line.count().length());
      width = Math.max(width, line.statement.length());
    }
    String format = "%-5s %" + digits + "s %-4s  %-" + width + "s  %s";
    for (Line line : lines) {
      String unit = line.rows == 1 ? "row" : "rows";
      reporter.tell(
          String.format(format, line.verb, line.count(), unit, line.statement, line.place)
              .stripTrailing());
    }
    losses.clear();
    profiles.clear();
    inputs.clear();
    outputs.clear();
  }
}
