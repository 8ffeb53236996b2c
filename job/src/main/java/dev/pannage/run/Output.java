package dev.pannage.run;

import dev.pannage.io.Glob;
import dev.pannage.io.Target;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A STORE or a DUMP.
 *
 * @param folder where it writes; null for a DUMP that prints
 */
record Output(Store root, @Nullable Target folder) {
  boolean isDump() {
    return root.target() == null;
  }

  /** The LOADs that it depends on. */
  List<Plan.Load> loads() {
    List<Plan.Load> loads = new ArrayList<>();
    for (Plan node : Walk.nodes(List.of(root))) {
      if (node instanceof Plan.Load load) {
        loads.add(load);
      }
    }
    return loads;
  }

  /** Whether it writes at, above or below a path that the pattern matches. */
  boolean writes(String pattern) {
    return folder != null && Glob.overlaps(pattern, folder.location());
  }
}
