package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.io.Condition;
import dev.pannage.io.RowInput;
import dev.pannage.io.Selection;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tells each input of binary rows which members are read, and which simple conditions all its rows
 * meet before anything else can see them. The filters stay, so an input may ignore what it is told.
 */
final class PushIntoLoads implements Pass {
  @Override
  public Graph apply(Graph graph) {
    IdentityHashMap<Plan, Plan> onlyReaders = new IdentityHashMap<>();
    boolean hasRows = false;
    for (Plan node : graph.nodes()) {
      hasRows |= node instanceof Plan.Load load && load.source() instanceof RowInput;
      for (Plan input : node.inputs()) {
        if (!graph.isShared(input)) {
          onlyReaders.put(input, node);
        }
      }
    }
    if (!hasRows) {
      return graph;
    }
    return graph.rebuild(
        (node, inputs) -> {
          if (!(node instanceof Plan.Load load && load.source() instanceof RowInput rows)) {
            return node.map(inputs, UnaryOperator.identity());
          }
          Selection selection =
              new Selection(members(load.row(), graph.uses()), conditions(load, onlyReaders));
          return new Plan.Load(load.origin(), rows.select(selection), load.row());
        });
  }

  private static @Nullable List<Integer> members(Column row, Uses uses) {
    Set<Integer> members = new TreeSet<>();
    for (Object reader : uses.readers(row)) {
      if (!(reader instanceof Expr.TupleGet get)) {
        return null;
      }
      members.add(get.index());
    }
    return List.copyOf(members);
  }

  private static List<Condition> conditions(Plan.Load load, IdentityHashMap<Plan, Plan> readers) {
    Tests tests =
        new Tests((RowInput) load.source(), load.row(), new HashMap<>(), new ArrayList<>());
    for (Plan node = readers.get(load);
        (node instanceof Plan.Filter || node instanceof Plan.Compute)
            && Walk.expressions(node).stream().noneMatch(Exprs::canFail);
        node = readers.get(node)) {
      if (node instanceof Plan.Filter filter) {
        Conjunct.of(filter).forEach(conjunct -> tests.add(conjunct.test()));
      } else {
        tests.values.putAll(Conjunct.values(Nodes.assignments(node)));
      }
    }
    return List.copyOf(tests.found);
  }

  /** Gathers the conditions on a row's members, given the values of the columns so far. */
  private record Tests(
      RowInput input, Column row, Map<Column, Expr> values, List<Condition> found) {
    void add(Expr test) {
      if (test instanceof Expr.In in) {
        add(in.value(), Condition.Test.IN, in.choices());
      } else if (test instanceof Expr.IsNull isNull) {
        add(isNull.value(), Condition.Test.IS_NULL, List.of());
      } else if (test instanceof Expr.Call call && call.arguments().size() == 2) {
        compare(call.arguments().get(0), call.routine().name(), call.arguments().get(1), false);
        compare(call.arguments().get(1), call.routine().name(), call.arguments().get(0), true);
      } else {
        Expr.Call not = Exprs.operator(test, "NOT");
        if (not != null && not.arguments().get(0) instanceof Expr.IsNull isNull) {
          add(isNull.value(), Condition.Test.IS_NOT_NULL, List.of());
        }
      }
    }

    private void compare(Expr member, String symbol, Expr other, boolean mirrored) {
      Condition.Test test =
          switch (symbol) {
            case "==" -> Condition.Test.EQUAL;
            case "!=" -> Condition.Test.NOT_EQUAL;
            case "<" -> mirrored ? Condition.Test.GREATER : Condition.Test.LESS;
            case ">" -> mirrored ? Condition.Test.LESS : Condition.Test.GREATER;
            case "<=" -> mirrored ? Condition.Test.GREATER_OR_EQUAL : Condition.Test.LESS_OR_EQUAL;
            case ">=" -> mirrored ? Condition.Test.LESS_OR_EQUAL : Condition.Test.GREATER_OR_EQUAL;
            default -> null;
          };
      Object value = other instanceof Expr.Constant constant ? constant.value() : null;
      if (test != null && value != null && other.type().is(member.type().kind())) {
        add(member, test, List.of(value));
      }
    }

    private void add(Expr operand, Condition.Test test, List<Object> constants) {
      Expr value = resolve(operand);
      Kind kind = value.type().kind();
      Expr member = value instanceof Expr.Cast cast ? resolve(cast.value()) : value;
      if (member instanceof Expr.TupleGet get
          && Exprs.column(get.tuple()) == row
          && !Types.isUntyped(value.type())
          && !kind.isComplex()
          && (get.type().is(kind) || input.claims(get.index(), kind))) {
        found.add(new Condition(get.index(), test, constants));
      }
    }

    private Expr resolve(Expr operand) {
      Expr value = operand;
      while (value instanceof Expr.Ref ref && values.containsKey(ref.column())) {
        value = requireNonNull(values.get(ref.column()));
      }
      return value;
    }
  }
}
