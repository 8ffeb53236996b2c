package dev.pannage.optimizer;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Which rules {@code -optimizer_off} has left on. A rule is named by its class. */
final class RuleSwitches {
  /** What does the work of each of Pig's rules. The rest of them have no counterpart. */
  private static final Map<String, List<String>> PIG_RULES =
      Map.of(
          "constantcalculator", List.of("FoldConstants"),
          "splitfilter", List.of("PushFilters"),
          "pushupfilter", List.of("PushFilters", "FilterToJoinKey", "EvaluateLate"),
          "limitoptimizer", List.of("MergeLimits", "PushLimits"),
          "nestedlimitoptimizer", List.of("MergeLimits"),
          "columnmapkeyprune",
              List.of("DropDeadCode", "PruneBags", "PruneMaps", "ReadMembersEarly"));

  private final Set<String> off = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  RuleSwitches(Set<String> names) {
    for (String name : names) {
      off.addAll(PIG_RULES.getOrDefault(name.toLowerCase(Locale.ROOT), List.of(name)));
    }
  }

  RuleSwitches without(Set<String> names) {
    RuleSwitches fewer = new RuleSwitches(names);
    fewer.off.addAll(off);
    return fewer;
  }

  boolean allOff() {
    return off.contains("All");
  }

  boolean isOn(Object rule) {
    return !off.contains(rule.getClass().getSimpleName());
  }
}
