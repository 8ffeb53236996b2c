package dev.pannage.physical;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.type.Kind;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToLongFunction;

/** Rough sizes of relations, in bytes of input. A wrong one costs time, but never a result. */
final class Sizes {
  private static final double ROW_BYTES = 100;
  private static final double ROWS_PER_BAG = 4;

  private final IdentityHashMap<Plan, Double> sizes = new IdentityHashMap<>();

  Sizes(List<Plan> nodes, ToLongFunction<Plan.Load> inputBytes) {
    for (Plan node : nodes) {
      sizes.put(
          node, node instanceof Plan.Load load ? inputBytes.applyAsLong(load) : estimate(node));
    }
  }

  double of(Plan node) {
    return requireNonNull(sizes.get(node));
  }

  private double estimate(Plan node) {
    double input = node.inputs().stream().mapToDouble(this::of).sum();
    if (node instanceof Plan.Unnest) {
      return ROWS_PER_BAG * input;
    }
    if (node instanceof Join join && join.left().keys().isEmpty()) {
      return of(join.left().plan()) * Math.max(1, of(join.right().plan()) / ROW_BYTES);
    }
    if (node instanceof Plan.Order order) {
      return Math.min(input, ROW_BYTES * order.limit());
    }
    if (node instanceof Plan.Limit limit
        && limit.count() instanceof Expr.Constant count
        && count.value() instanceof Long rows) {
      return Math.min(input, ROW_BYTES * rows);
    }
    if (node instanceof Cogroup cogroup
        && cogroup.keys().isEmpty()
        && cogroup.defines().stream().noneMatch(column -> column.type().is(Kind.BAG))) {
      return ROW_BYTES;
    }
    return node instanceof Plan.Scalar scalar ? of(scalar.input()) : input;
  }
}
