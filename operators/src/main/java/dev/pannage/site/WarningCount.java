package dev.pannage.site;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How often a warning arose at one place, with its first example. */
public record WarningCount(Location location, Warning warning, long count, String example)
    implements Serializable {
  /** The name of the Flink accumulator that brings a job's warnings to the client. */
  public static final String ACCUMULATOR = "warnings";

  /** Adds up the counts of the tasks, and keeps the order of first occurrence. */
  public static List<WarningCount> total(List<WarningCount> counts) {
    Map<List<Object>, WarningCount> totals = new LinkedHashMap<>();
    for (WarningCount each : counts) {
      totals.merge(
          List.of(each.location, each.warning),
          each,
          (a, b) -> new WarningCount(a.location, a.warning, a.count + b.count, a.example));
    }
    return List.copyOf(totals.values());
  }

  @Override
  public String toString() {
    String often = count == 1 ? "once: " : count + " times, such as ";
    return location.render("warning", warning.name(), warning.meaning()) + "\n  " + often + example;
  }
}
