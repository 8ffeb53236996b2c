package dev.pannage.streaming;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is made of the bags of windowed groups. The optimizer may move that before the state,
 * so it belongs to the statement's fingerprint.
 */
final class BagReaders {
  /** The statement of each bag that is, or is made from, a group's. */
  private final Map<Column, Windowed> statements = new HashMap<>();

  /** Those of the bags that have passed a LIMIT or a DISTINCT. */
  private final Set<Column> reduced = new HashSet<>();

  void addBag(Column bag, Windowed statement) {
    statements.put(bag, statement);
  }

  /** Returns the columns that hold aggregates, or bags that a block has reduced and gives out. */
  List<Column> note(Plan.Compute compute) {
    Set<Column> read = Walk.columns(Assignment.values(compute.assignments()));
    List<Column> results = new ArrayList<>();
    for (Assignment each : compute.assignments()) {
      Column column = each.column();
      Windowed statement = statementOf(each.value());
      boolean isResult = note(each.value());
      if (statement != null && column.type().is(Kind.BAG)) {
        statements.put(column, statement);
        isResult = isReduced(each.value()) && reduced.add(column) && !read.contains(column);
      }
      if (isResult) {
        results.add(column);
      }
    }
    return results;
  }

  /** Returns whether the value reads any of the bags. */
  boolean note(Expr value) {
    Windowed statement = statementOf(value);
    if (statement == null || value instanceof Expr.Ref) {
      return false;
    }
    if (value instanceof Expr.Fold
        || value instanceof Expr.Collect
        || value instanceof Expr.Let
        || (value instanceof Expr.Call call && call.routine().user() != null)) {
      statement.fingerprint.add(value);
      return true;
    }
    boolean any = false;
    for (Expr operand : Walk.operands(value)) {
      any |= note(operand);
    }
    return any;
  }

  private boolean isReduced(Expr bag) {
    return !Collections.disjoint(reduced, Walk.columns(List.of(bag)))
        || Walk.parts(bag).stream()
            .flatMap(
                part ->
                    part instanceof Expr.Collect collect
                        ? Walk.nodes(List.of(collect.rows())).stream()
                        : Stream.empty())
            .anyMatch(step -> step instanceof Plan.Limit || step instanceof Plan.Distinct);
  }

  private @Nullable Windowed statementOf(Expr value) {
    return Walk.columns(List.of(value)).stream()
        .map(statements::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
