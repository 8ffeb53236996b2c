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

  /** The shares of rows that a test for one value, and any other test, are taken to keep. */
  private static final double EQUAL = 0.1;

  private static final double OTHER = 0.5;

  /** Tests are seldom independent, so many of them are trusted no further. */
  private static final double MIN_SHARE = 0.01;

  private final IdentityHashMap<Plan, Size> sizes = new IdentityHashMap<>();

  /** The bytes if filters dropped nothing, and the share that they are guessed to keep. */
  private record Size(double unfiltered, double share) {
    double bytes() {
      return unfiltered * share;
    }

    Size times(double factor) {
      return new Size(unfiltered * factor, share);
    }

    Size filtered(double kept) {
      return new Size(unfiltered, Math.max(MIN_SHARE, share * kept));
    }

    Size plus(Size other) {
      double all = unfiltered + other.unfiltered;
      return all == 0 || Double.isInfinite(all)
          ? new Size(all, 1)
          : new Size(all, (bytes() + other.bytes()) / all);
    }

    Size atMost(long rows) {
      return ROW_BYTES * rows < bytes() ? new Size(ROW_BYTES * rows, 1) : this;
    }
  }

  Sizes(List<Plan> nodes, ToLongFunction<Plan.Load> inputBytes) {
    for (Plan node : nodes) {
      sizes.put(
          node,
          node instanceof Plan.Load load
              ? new Size(inputBytes.applyAsLong(load), 1)
              : estimate(node));
    }
  }

  double of(Plan node) {
    return size(node).bytes();
  }

  double unfiltered(Plan node) {
    return size(node).unfiltered;
  }

  double share(Plan node) {
    return size(node).share;
  }

  private Size size(Plan node) {
    return requireNonNull(sizes.get(node));
  }

  private Size estimate(Plan node) {
    if (node instanceof Join join) {
      return joined(join.left(), join.right());
    }
    Size input = size(node.inputs().get(0));
    if (!node.passesThrough()) {
      input = node.inputs().stream().skip(1).map(this::size).reduce(input, Size::plus);
    }
    if (node instanceof Plan.Filter filter) {
      return filter.isAssertion() ? input : input.filtered(share(filter.condition()));
    }
    if (node instanceof Plan.Unnest) {
      return input.times(ROWS_PER_BAG);
    }
    if (node instanceof Plan.Order order) {
      return input.atMost(order.limit());
    }
    if (node instanceof Plan.Limit limit
        && limit.count() instanceof Expr.Constant count
        && count.value() instanceof Long rows) {
      return input.atMost(Math.max(0, rows));
    }
    if (node instanceof Cogroup cogroup
        && cogroup.defines().stream().noneMatch(column -> column.type().is(Kind.BAG))) {
      return cogroup.keys().isEmpty() ? input.atMost(1) : input.times(1 / ROWS_PER_BAG);
    }
    return input;
  }

  /** Each row of the larger side is taken to have one match, unless a filter has dropped that. */
  private Size joined(Join.Side left, Join.Side right) {
    Size one = size(left.plan());
    Size other = size(right.plan());
    if (left.keys().isEmpty()) {
      return one.times(Math.max(1, other.bytes() / ROW_BYTES));
    }
    return one.filtered(left.preserved() ? 1 : other.share)
        .plus(other.filtered(right.preserved() ? 1 : one.share));
  }

  private static double share(Expr test) {
    if (test instanceof Expr.Logic logic) {
      double product = 1;
      for (Expr term : logic.terms()) {
        product *= logic.isAnd() ? share(term) : 1 - share(term);
      }
      return logic.isAnd() ? product : 1 - product;
    }
    if (test instanceof Expr.In in) {
      return Math.min(OTHER, EQUAL * in.choices().size());
    }
    if (test instanceof Expr.IsNull) {
      return EQUAL;
    }
    if (!(test instanceof Expr.Call call)) {
      return OTHER;
    }
    return switch (call.routine().name()) {
      case "==", "MATCHES", "STARTSWITH", "ENDSWITH" -> EQUAL;
      case "!=" -> 1 - EQUAL;
      case "NOT" -> 1 - share(call.arguments().get(0));
      default -> OTHER;
    };
  }
}
