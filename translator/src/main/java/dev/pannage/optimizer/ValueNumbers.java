package dev.pannage.optimizer;

import dev.pannage.data.Tuple;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives two expressions the same number only if they have the same value, whatever they call the
 * columns that they define. A nondeterministic call equals nothing.
 */
final class ValueNumbers {
  private final Map<List<Object>, Integer> numbers = new HashMap<>();
  private final IdentityHashMap<Expr, Integer> known = new IdentityHashMap<>();
  private final Map<Column, Integer> defined = new HashMap<>();
  private int depth;

  int of(Expr expression) {
    Integer number = known.get(expression);
    if (number == null) {
      number = compute(expression);
      known.put(expression, number);
    }
    return number;
  }

  private int compute(Expr expression) {
    if (expression instanceof Expr.Ref ref) {
      Integer number = defined.get(ref.column());
      return number != null ? number : intern(List.of(ref.column()));
    }
    List<Object> key = new ArrayList<>(List.of(expression.getClass(), expression.type().kind()));
    addAttributes(expression, key);
    Nested nested = Nested.of(expression);
    if (nested != null) {
      depth++;
      key.add(ofRows(nested.rows()));
      key.add(of(nested.result()));
      depth--;
    } else if (expression instanceof Expr.Let let) {
      defined.put(let.binding().column(), of(let.binding().value()));
      key.add(of(let.body()));
    } else {
      for (Expr operand : Walk.operands(expression)) {
        key.add(of(operand));
      }
    }
    return intern(key);
  }

  private static void addAttributes(Expr expression, List<Object> key) {
    if (expression instanceof Expr.Constant constant) {
      key.add(encoded(Tuple.of(constant.value())));
    } else if (expression instanceof Expr.Call call) {
      key.add(call.routine().deterministic() ? call.routine().method() : new Object());
      key.add(call.options());
    } else if (expression instanceof Expr.Cast cast) {
      key.add(cast.type().toString());
    } else if (expression instanceof Expr.Logic logic) {
      key.add(logic.isAnd());
    } else if (expression instanceof Expr.In in) {
      key.add(encoded(Tuple.of(in.choices().toArray())));
    } else if (expression instanceof Expr.MakeTuple tuple) {
      tuple.members().forEach(member -> key.add(member.spread()));
    } else if (expression instanceof Expr.TupleGet get) {
      key.add(get.index());
    } else if (expression instanceof Expr.Fold fold) {
      key.add(fold.reduction());
    }
  }

  /** The depth tells apart the rows of two loops over one bag, one within the other. */
  private int ofRows(Plan rows) {
    int number = intern(List.of(Plan.Unit.class, depth));
    for (Plan step : Nested.steps(rows)) {
      if (step instanceof Plan.Compute compute) {
        compute.assignments().forEach(each -> defined.put(each.column(), of(each.value())));
        continue;
      }
      List<Object> key = new ArrayList<>(List.of(step.getClass(), number));
      Walk.expressions(step).forEach(expression -> key.add(of(expression)));
      if (step instanceof Plan.Unnest unnest) {
        key.add(unnest.padsNull());
      } else if (step instanceof Plan.Order order) {
        key.add(order.limit());
        order.keys().forEach(sortKey -> key.add(sortKey.descending()));
      }
      number = intern(key);
      List<Column> columns = step.defines();
      for (int i = 0; i < columns.size(); i++) {
        defined.put(columns.get(i), intern(List.of(Column.class, number, i)));
      }
    }
    return number;
  }

  private static ByteBuffer encoded(Tuple values) {
    return ByteBuffer.wrap(values.bytes, values.start, values.length());
  }

  private int intern(List<Object> key) {
    Integer earlier = numbers.putIfAbsent(key, numbers.size());
    return earlier == null ? numbers.size() - 1 : earlier;
  }
}
