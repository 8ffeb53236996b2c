package dev.pannage.physical;

import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one Flink operator does: a main pipeline, and those after the joins and processes that are
 * fused into it.
 */
public final class Stage {
  /** The most copies of the steps after a Union, and about the most inputs of one operator. */
  static final int MAX_BRANCHES = 24;

  private static final int MAX_NAMED = 8;

  /** Each pipeline comes after the one that feeds it. */
  public final List<Pipeline> pipelines = new ArrayList<>();

  /** The input that brings the row of each step that reads a scalar. */
  public final Map<Step, Port> scalars = new LinkedHashMap<>();

  public final List<Edge> outputs = new ArrayList<>();
  public final int parallelism;

  /** Whether its rows never end, so that it groups by window and keeps its tables. */
  public boolean isStream;

  Stage(int parallelism) {
    this.parallelism = parallelism;
  }

  /** The inputs in the order in which they are read: what is needed beforehand, then the rows. */
  public List<Port> ports() {
    List<Port> ports = new ArrayList<>(scalars.values());
    pipelines.stream()
        .filter(pipeline -> !pipeline.side.edges().isEmpty())
        .forEach(pipeline -> ports.add(pipeline.side));
    ports.addAll(pipelines.get(0).main);
    return ports;
  }

  /** The stages that feed this one. */
  public List<Stage> inputs() {
    return ports().stream()
        .flatMap(port -> port.edges().stream())
        .map(Edge::from)
        .distinct()
        .toList();
  }

  /** Adds the stage to the set, after all that it waits for. */
  void addWithInputs(Set<Stage> ordered) {
    if (!ordered.contains(this)) {
      inputs().forEach(input -> input.addWithInputs(ordered));
      ordered.add(this);
    }
  }

  /** Whether it can take one more input from these stages, which must not have to wait for it. */
  boolean canRead(List<Stage> senders) {
    Set<Stage> earlier = new HashSet<>();
    senders.forEach(sender -> sender.addWithInputs(earlier));
    return !earlier.contains(this) && pipelines.size() + scalars.size() <= MAX_BRANCHES;
  }

  /** The LIMIT that takes all the rows of the stage's scan, which can end once that is met. */
  public @Nullable Step limitOfScan() {
    Pipeline scan = pipelines.get(0);
    Step step = scan.head instanceof Head.Scan ? scan.root : null;
    while (step != null && !(step.node instanceof Plan.Limit)) {
      step =
          step.node instanceof Plan.Filter filter && filter.isAssertion() ? null : step.onlyNext();
    }
    return step;
  }

  /** The statements that the stage carries out, but for a LOAD, which names the source. */
  public String name() {
    Head head = pipelines.get(0).head;
    List<Origin> origins = new ArrayList<>(origins());
    if (head instanceof Head.Scan scan) {
      origins.remove(scan.load().origin());
      if (origins.isEmpty()) {
        return "read " + Objects.requireNonNullElse(scan.load().origin().alias(), "lines");
      }
    }
    // The branches of a SPLIT are one statement with several aliases.
    Map<Origin, StringJoiner> aliases = new LinkedHashMap<>();
    for (Origin origin : origins) {
      StringJoiner names =
          aliases.computeIfAbsent(
              new Origin(origin.span(), null, origin.verb()),
              key -> new StringJoiner(", ", "", " = ").setEmptyValue(""));
      if (origin.alias() != null) {
        names.add(origin.alias());
      }
    }
    String shown =
        aliases.entrySet().stream()
            .limit(MAX_NAMED)
            .map(each -> each.getValue().toString() + each.getKey())
            .collect(Collectors.joining("; "));
    return (head instanceof Head.Ranged ? "key ranges of " : "")
        + (head instanceof Head.Copied ? "hot keys of " : "")
        + shown
        + (aliases.size() > MAX_NAMED ? " and " + (aliases.size() - MAX_NAMED) + " more" : "");
  }

  private List<Origin> origins() {
    Set<Origin> origins = new LinkedHashSet<>();
    Deque<Step> steps = new ArrayDeque<>();
    for (Pipeline pipeline : pipelines) {
      if (pipeline == pipelines.get(0)
          || !(pipeline.head instanceof Head.Copied || pipeline.head instanceof Head.Sieved)) {
        origins.add(pipeline.origin);
      }
      steps.add(pipeline.root);
    }
    for (Step step = steps.poll(); step != null; step = steps.poll()) {
      // A scalar's origin is a place within a statement.
      if (step.node != null && !scalars.containsKey(step)) {
        origins.add(step.node.origin());
      }
      steps.addAll(step.next);
    }
    return origins.stream()
        .sorted(Comparator.comparingInt(origin -> origin.span().line()))
        .toList();
  }

  Edge newOutput(Edge.Route route, int receivers) {
    Edge edge = new Edge(this, outputs.size(), route, receivers);
    outputs.add(edge);
    return edge;
  }
}
