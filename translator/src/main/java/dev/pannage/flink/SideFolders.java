package dev.pannage.flink;

import dev.pannage.io.StoreSink;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import java.util.IdentityHashMap;
import java.util.List;

/** Finds the STORE in whose folder a STREAM leaves its logs and its further outputs. */
final class SideFolders {
  private final IdentityHashMap<Plan, String> folders = new IdentityHashMap<>();

  /** Offers a STORE's unfinished folder to the commands before it that have none yet. */
  void add(Store store, StoreSink sink) {
    String folder = sink.unfinishedFolder();
    if (folder != null) {
      Walk.nodes(List.of(store)).stream()
          .filter(Pipe.class::isInstance)
          .forEach(pipe -> folders.putIfAbsent(pipe, folder));
    }
  }

  /** Empty if the command feeds no folder. */
  String of(Pipe pipe) {
    return folders.getOrDefault(pipe, "");
  }
}
