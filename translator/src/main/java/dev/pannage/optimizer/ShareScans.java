package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.io.TextInput;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reads an input once for all the LOADs that split its lines in the same way. */
final class ShareScans implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Map<Object, Plan.Load> scans = new HashMap<>();
    boolean repeats = false;
    for (Plan node : graph.nodes()) {
      if (node instanceof Plan.Load load) {
        repeats |= scans.containsKey(lines(load));
        scans.merge(lines(load), load, ShareScans::wider);
      }
    }
    if (!repeats) {
      return graph;
    }
    return graph.rebuild(
        (node, inputs) -> {
          if (!(node instanceof Plan.Load load)) {
            return node.map(inputs, UnaryOperator.identity());
          }
          Plan.Load scan = requireNonNull(scans.get(lines(load)));
          Assignment copy = new Assignment(load.row(), scan.row().ref());
          return scan.row() == load.row()
              ? scan
              : new Plan.Compute(load.origin(), scan, List.of(copy));
        });
  }

  /** What a blank line means depends on whether the schema has no field, one, or more. */
  private static Object lines(Plan.Load load) {
    return load.source() instanceof TextInput text
        ? List.of(
            text.location(), text.delimiter(), text.prefix(), Math.min(2, declaredFields(load)))
        : load.source();
  }

  /** The scan warns of lines that are too short for the widest schema. */
  private static Plan.Load wider(Plan.Load first, Plan.Load second) {
    return declaredFields(second) > declaredFields(first) ? second : first;
  }

  private static int declaredFields(Plan.Load load) {
    return load.source() instanceof TextInput text ? text.names().size() : 0;
  }
}
