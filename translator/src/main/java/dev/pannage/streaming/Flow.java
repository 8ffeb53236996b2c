package dev.pannage.streaming;

import dev.pannage.plan.Column;
import dev.pannage.plan.Plan;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A relation as a stream.
 *
 * @param place holds where each row's own row of a LOAD is in its chunk; null if none has one
 * @param isRaw whether no row has been through a window
 * @param isDerived whether some rows have no place
 * @param feeds the LOADs whose rows reach it with no window between
 * @param senders the names of those, and of the windowed statements whose rows do
 */
record Flow(
    Plan plan,
    @Nullable Column place,
    boolean isRaw,
    boolean isDerived,
    Set<Feed> feeds,
    Set<String> senders) {
  /** The result of a windowed statement. */
  static Flow windowed(Plan plan, Windowed statement) {
    return new Flow(plan, null, false, true, Set.of(), Set.of(statement.name()));
  }

  /** Whether all its rows have a place in the same LOAD, or none has any. */
  boolean hasOneOrigin() {
    return place == null || (!isDerived && feeds.size() == 1);
  }

  Flow then(Plan next) {
    return new Flow(next, place, isRaw, isDerived, feeds, senders);
  }
}
