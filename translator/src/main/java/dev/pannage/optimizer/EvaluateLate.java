package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates each assignment at the last place that comes before all its readers: after the Filters
 * that do not need it, and within the one branch that does. So a field is parsed only for the rows
 * that get as far as its use. Nothing moves past an Unnest, which would repeat it, or an exchange,
 * except a Limit that keeps few rows.
 */
final class EvaluateLate implements Pass {
  @Override
  public Graph apply(Graph graph) {
    return graph.atEveryLevel(level -> new Schedule(level).build());
  }

  private record Step(Origin origin, Assignment assignment) {}

  /** A place between two nodes other than Computes, in the tree of those that see a column. */
  private static final class Place {
    private final @Nullable Place parent;
    private final int depth;

    /**
     * How many nodes that nothing moves past lie before this place, and the place before the last.
     */
    private final int barriers;

    private final @Nullable Place beforeBarrier;
    private final Deque<Step> steps = new ArrayDeque<>();
    private @Nullable Plan built;

    Place(@Nullable Place parent, boolean isAfterBarrier) {
      this.parent = parent;
      this.depth = parent == null ? 0 : parent.depth + 1;
      this.barriers = parent == null ? 0 : parent.barriers + (isAfterBarrier ? 1 : 0);
      this.beforeBarrier = parent == null || isAfterBarrier ? parent : parent.beforeBarrier;
    }

    /** The last place on the way here that an assignment can get to. */
    Place reachedFrom(Place home) {
      Place reached = this;
      while (reached.barriers > home.barriers) {
        reached = requireNonNull(reached.beforeBarrier);
      }
      return reached;
    }

    /** The last place that comes before both. */
    Place commonWith(Place other) {
      Place mine = this;
      Place theirs = other;
      while (mine != theirs) {
        if (mine.depth > theirs.depth) {
          mine = requireNonNull(mine.parent);
        } else {
          theirs = requireNonNull(theirs.parent);
        }
      }
      return mine;
    }

    /** The input with this place's assignments, in a Compute for each statement. */
    @SuppressWarnings("ReferenceEquality") // The first equals of a record takes milliseconds.
    Plan on(Plan input) {
      if (built == null) {
        Plan top = input;
        while (!steps.isEmpty()) {
          Origin origin = steps.element().origin;
          List<Assignment> assignments = new ArrayList<>();
          while (!steps.isEmpty() && steps.element().origin == origin) {
            assignments.add(steps.remove().assignment);
          }
          top = new Plan.Compute(origin, top, assignments);
        }
        built = top;
      }
      return built;
    }
  }

  private static final class Schedule {
    private final Graph graph;
    private final IdentityHashMap<Plan, Place> after = new IdentityHashMap<>();
    private final IdentityHashMap<Plan, List<Place>> beforeInputs = new IdentityHashMap<>();
    private final Map<Column, Place> homes = new HashMap<>();
    private final Map<Column, Place> deadlines = new HashMap<>();

    Schedule(Graph graph) {
      this.graph = graph;
      graph.nodes().forEach(this::addPlaces);
      graph.nodesFromRoots().forEach(this::placeAssignments);
    }

    private void addPlaces(Plan node) {
      List<Place> before = new ArrayList<>();
      for (Plan input : node.inputs()) {
        Place place = requireNonNull(after.get(input));
        before.add(graph.isShared(input) ? new Place(place, false) : place);
      }
      beforeInputs.put(node, before);
      if (node instanceof Plan.Compute) {
        after.put(node, before.get(0));
        node.defines().forEach(column -> homes.put(column, before.get(0)));
      } else {
        boolean isBarrier = !(node instanceof Plan.Filter || PushLimits.keepsFewRows(node));
        Place parent = node.passesThrough() && !before.isEmpty() ? before.get(0) : null;
        after.put(node, new Place(parent, isBarrier));
      }
    }

    private void placeAssignments(Plan node) {
      List<Place> before = requireNonNull(beforeInputs.get(node));
      if (node instanceof Plan.Compute compute) {
        for (int i = compute.assignments().size() - 1; i >= 0; i--) {
          Assignment assignment = compute.assignments().get(i);
          Place place =
              Exprs.needsEveryRow(assignment.value())
                  ? before.get(0)
                  : deadlines.getOrDefault(assignment.column(), before.get(0));
          place.steps.addFirst(new Step(node.origin(), assignment));
          need(List.of(assignment.value()), place);
        }
        return;
      }
      List<List<Expr>> expressions = Nodes.expressionsByInput(node);
      for (int i = 0; i < before.size(); i++) {
        need(expressions.get(i), before.get(i));
      }
    }

    private void need(List<Expr> expressions, Place place) {
      for (Column column : Walk.columns(expressions)) {
        Place home = homes.get(column);
        if (home != null) {
          deadlines.merge(column, place.reachedFrom(home), Place::commonWith);
        }
      }
    }

    Graph build() {
      return graph.rebuild(
          (node, inputs) -> {
            List<Plan> prepared = new ArrayList<>();
            for (Place place : requireNonNull(beforeInputs.get(node))) {
              prepared.add(place.on(inputs.apply(node.inputs().get(prepared.size()))));
            }
            return node instanceof Plan.Compute
                ? prepared.get(0)
                : requireNonNull(after.get(node)).on(Nodes.withInputs(node, prepared));
          });
    }
  }
}
