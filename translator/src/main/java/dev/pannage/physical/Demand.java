package dev.pannage.physical;

import dev.pannage.plan.Column;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** What the readers of each node need of it. */
final class Demand {
  private final IdentityHashMap<Plan, Set<Column>> read = new IdentityHashMap<>();
  private final Set<Plan> readInOrder = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<Plan> ranked = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Plan> rankedAfterCommand = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The nodes come after their inputs. */
  Demand(List<Plan> nodes) {
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Plan node = nodes.get(i);
      Set<Column> own = Walk.columns(Walk.expressions(node));
      node.inputs().forEach(input -> readOf(input).addAll(own));
      if (node.passesThrough() && !node.inputs().isEmpty()) {
        Set<Column> passed = new HashSet<>(readOf(node));
        node.defines().forEach(passed::remove);
        readOf(node.inputs().get(0)).addAll(passed);
      }
      traceRank(node);
      if (showsOrder(node)) {
        readInOrder.addAll(
            node instanceof Plan.Scalar scalar ? List.of(scalar.input()) : node.inputs());
      }
    }
  }

  private Set<Column> readOf(Plan node) {
    return read.computeIfAbsent(node, key -> new HashSet<>());
  }

  private boolean showsOrder(Plan node) {
    if (node instanceof Plan.Limit || (node instanceof Store store && store.target() == null)) {
      return true;
    }
    return readInOrder.contains(node) && keepsOrder(node);
  }

  private static boolean keepsOrder(Plan node) {
    boolean reorders =
        node instanceof Plan.Order || (node instanceof Plan.Rank rank && !rank.keys().isEmpty());
    return (node.passesThrough() || node instanceof Pipe) && !reorders;
  }

  private void traceRank(Plan node) {
    if (!node.inputs().isEmpty()
        && keepsOrder(node)
        && (node instanceof Plan.Rank || ranked.contains(node))) {
      ranked.add(node.inputs().get(0));
      if (node instanceof Pipe || rankedAfterCommand.contains(node)) {
        rankedAfterCommand.add(node.inputs().get(0));
      }
    }
  }

  /** Whether a plain RANK numbers the rows after a command, which loses track of their splits. */
  boolean isRankedAfterCommand(Plan node) {
    return rankedAfterCommand.contains(node);
  }

  /** The columns of a node that later nodes read. */
  List<Column> columns(Plan node) {
    return columnsPassed(node, node);
  }

  /** The columns of an input that are read after the node which passes them on. */
  List<Column> columnsPassed(Plan input, Plan node) {
    return Walk.visible(input).stream().filter(readOf(node)::contains).toList();
  }

  /**
   * Whether a DUMP or a LIMIT takes the node's rows in their order, which one task must then give.
   */
  boolean isReadInOrder(Plan node) {
    return readInOrder.contains(node);
  }
}
