package dev.pannage.optimizer;

import dev.pannage.call.Inspector;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Walk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What it costs, and what it risks, to move or repeat an expression. */
public final class Exprs {
  private static final int MAX_REPEATED_CALLS = 8;

  private Exprs() {}

  /** Whether it takes no work at all. */
  static boolean isTrivial(Expr expression) {
    return expression instanceof Expr.Ref
        || expression instanceof Expr.Constant
        || (expression instanceof Expr.Cast cast
            && Types.isUntyped(cast.type())
            && isTrivial(cast.value()));
  }

  /** Whether it only picks a value out of a tuple. */
  static boolean isAccess(Expr expression) {
    return expression instanceof Expr.TupleGet get ? isAccess(get.tuple()) : isTrivial(expression);
  }

  /** Whether it can be evaluated for more rows, or twice for one, with nobody the wiser. */
  public static boolean isPure(Expr expression) {
    return !any(expression, Expr::isImpureCall);
  }

  static boolean canFail(Expr expression) {
    return any(expression, part -> part instanceof Expr.Call call && call.routine().fails());
  }

  /** Whether it calls a user's function that says that it depends on which rows it sees. */
  static boolean needsEveryRow(Expr expression) {
    return any(
        expression,
        part ->
            part instanceof Expr.Call call
                && call.routine().user() != null
                && call.routine().user().is(Inspector.Trait.NONDETERMINISTIC));
  }

  /** Whether they are pure, define no columns, and together do little. */
  static boolean areCheapToRepeat(List<Expr> expressions) {
    int calls = 0;
    for (Deque<Expr> open = new ArrayDeque<>(expressions); !open.isEmpty(); ) {
      Expr part = open.pop();
      calls += part instanceof Expr.Call || part instanceof Expr.Cast ? 1 : 0;
      if (calls > MAX_REPEATED_CALLS
          || part.isImpureCall()
          || part instanceof Expr.Let
          || Nested.of(part) != null) {
        return false;
      }
      open.addAll(Walk.operands(part));
    }
    return true;
  }

  /** The columns that it reads and does not define itself. */
  static Set<Column> reads(Expr expression) {
    Set<Column> read = new LinkedHashSet<>();
    Set<Column> defined = new HashSet<>();
    Walk.each(
        expression,
        part -> {
          Nested nested = Nested.of(part);
          if (nested != null) {
            Nested.steps(nested.rows()).forEach(step -> defined.addAll(step.defines()));
          } else if (part instanceof Expr.Let let) {
            defined.add(let.binding().column());
          } else if (part instanceof Expr.Ref ref && !defined.contains(ref.column())) {
            read.add(ref.column());
          }
        });
    return read;
  }

  /** The column that it is a reference to, if it is one. */
  static @Nullable Column column(Expr expression) {
    return expression instanceof Expr.Ref ref ? ref.column() : null;
  }

  /** The call, if it is one of the operator with this symbol. */
  static Expr.@Nullable Call operator(Object expression, String symbol) {
    return expression instanceof Expr.Call call && call.routine().name().equals(symbol)
        ? call
        : null;
  }

  private static boolean any(Expr expression, Predicate<Expr> test) {
    if (test.test(expression)) {
      return true;
    }
    for (Expr operand : Walk.operands(expression)) {
      if (any(operand, test)) {
        return true;
      }
    }
    return false;
  }
}
