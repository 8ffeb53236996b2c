package dev.pannage.physical;

import static java.util.Objects.requireNonNull;

import dev.pannage.aggregate.Reduction;
import dev.pannage.optimizer.Exprs;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates one side of a join by the join's key, before its exchange, where all that reads the
 * join is a grouping that would add those rows up anyway. The grouping then adds up partial
 * results, under the columns of the final ones. It costs no exchange, and the combiner steps aside
 * if keys hardly repeat.
 */
final class EarlyAggregation {
  private final IdentityHashMap<Plan, List<Plan>> readers = new IdentityHashMap<>();
  private final IdentityHashMap<Plan, Plan> replaced = new IdentityHashMap<>();

  EarlyAggregation(List<Plan> nodes) {
    for (Plan node : nodes) {
      readers.put(node, new ArrayList<>());
      node.inputs().forEach(input -> requireNonNull(readers.get(input)).add(node));
    }
  }

  /** What is left to do of a node, after what has moved before a join. */
  Plan remainder(Plan node) {
    return replaced.getOrDefault(node, node);
  }

  /** The side with partial results as its outputs, or as it is if its readers need its rows. */
  JoinInput combine(Join join, JoinInput input) {
    List<Plan.Compute> between = new ArrayList<>();
    Plan reader = onlyReader(join);
    for (; reader instanceof Plan.Compute compute; reader = onlyReader(compute)) {
      between.add(compute);
    }
    if (!(reader instanceof Cogroup cogroup) || cogroup.groups().size() != 1) {
      return input;
    }
    Division division = new Division(join, input.side());
    between.forEach(division::divide);
    division.divide(cogroup);
    if (!division.isPossible || division.partials.isEmpty()) {
      return input;
    }
    replaced.putAll(division.remainders);
    Join.Side side = input.side();
    Plan moved = new Plan.Compute(join.origin(), side.plan(), division.moved);
    return new JoinInput(
        new Join.Side(side.plan(), side.keys(), division.partials, side.preserved()),
        input.builds(),
        true,
        Step.allThen(input.steps(), moved));
  }

  private @Nullable Plan onlyReader(Plan node) {
    List<Plan> all = requireNonNull(readers.get(node));
    return all.size() == 1 ? all.get(0) : null;
  }

  /** Sorts what follows a join into what one side can work out alone, and what does not read it. */
  private static final class Division {
    private final List<Assignment> moved;
    private final List<Assignment> partials = new ArrayList<>();
    private final IdentityHashMap<Plan, Plan> remainders = new IdentityHashMap<>();
    private final Set<Column> own;
    private final Set<Column> others;
    private boolean isPossible = true;

    Division(Join join, Join.Side side) {
      moved = new ArrayList<>(side.outputs());
      own = new HashSet<>(Assignment.columns(moved));
      others = new HashSet<>(join.defines());
      others.removeAll(own);
    }

    void divide(Plan.Compute compute) {
      List<Assignment> staying = new ArrayList<>();
      for (Assignment assignment : compute.assignments()) {
        boolean moves = reads(assignment.value(), own);
        require(Exprs.isPure(assignment.value()) && !(moves && reads(assignment.value(), others)));
        (moves ? moved : staying).add(assignment);
        (moves ? own : others).add(assignment.column());
      }
      remainders.put(compute, new Plan.Compute(compute.origin(), compute.input(), staying));
    }

    void divide(Cogroup cogroup) {
      Cogroup.Input group = cogroup.groups().get(0);
      // Whether NaNs are one key depends on the shape of the aggregates.
      require(cogroup.keys().stream().noneMatch(key -> key.type().is(Kind.DOUBLE)));
      require(group.keys().stream().allMatch(key -> Exprs.isPure(key) && !reads(key, own)));
      List<Assignment> parts = group.parts().stream().map(this::divide).toList();
      remainders.put(
          cogroup,
          new Cogroup(
              cogroup.origin(),
              List.of(new Cogroup.Input(group.plan(), group.keys(), parts)),
              cogroup.keys(),
              cogroup.parallel()));
    }

    private Assignment divide(Assignment part) {
      Expr value = part.value();
      require(Exprs.isPure(value));
      if (ignoresRepeats(value) && !reads(value, own)) {
        return part;
      }
      if (!(value instanceof Expr.Fold fold) || !fold.hasFixedWidth() || reads(fold, others)) {
        isPossible = false;
        return part;
      }
      partials.add(part);
      Reduction merging = fold.reduction().counts() ? Reduction.SUM : fold.reduction();
      Plan unit = new Plan.Unit(fold.rows().origin());
      return new Assignment(part.column(), new Expr.Fold(merging, unit, part.column().ref()));
    }

    private void require(boolean condition) {
      isPossible &= condition;
    }
  }

  private static boolean ignoresRepeats(Expr part) {
    return part instanceof Expr.Fold fold
        ? fold.reduction() == Reduction.MIN || fold.reduction() == Reduction.MAX
        : ((Expr.Collect) part).rows() instanceof Plan.Distinct;
  }

  private static boolean reads(Expr expression, Set<Column> columns) {
    return !Collections.disjoint(Walk.columns(List.of(expression)), columns);
  }
}
