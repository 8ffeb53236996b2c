package dev.pannage.optimizer;

import dev.pannage.io.RowInput;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Knows the keys for which all the values of one group are alike in every way, so that the group's
 * key can stand for a row's. Equal datetimes may differ in their zones, bigdecimals in their
 * scales, and containers in those or in their order. A bytearray may hold any of them, unless a
 * LOAD of text gave it.
 */
final class ExactKeys {
  /** The columns that hold a loaded line, or one of its fields, as it was read. */
  private final Set<Column> loaded = new HashSet<>();

  ExactKeys(List<Plan> nodes) {
    for (Plan node : nodes) {
      if (node instanceof Plan.Load load && !(load.source() instanceof RowInput)) {
        loaded.add(load.row());
      }
      for (Assignment assignment : Nodes.assignments(node)) {
        if (isLoaded(assignment.value())) {
          loaded.add(assignment.column());
        }
      }
    }
  }

  boolean contains(Expr key) {
    Type type = key.type();
    return Types.isUntyped(type)
        ? isLoaded(key)
        : !type.is(Kind.DATETIME) && !type.is(Kind.BIGDECIMAL) && !type.kind().isComplex();
  }

  private boolean isLoaded(Expr value) {
    return loaded.contains(Exprs.column(value instanceof Expr.TupleGet get ? get.tuple() : value));
  }
}
