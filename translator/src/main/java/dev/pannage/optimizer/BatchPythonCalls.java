package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.python.PythonFunction;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Gives each call of a Python function a {@link PythonStep} of its own, which runs in batches. A
 * call that a conditional, an AND or an OR would have skipped gets null for its tuple of arguments,
 * and is skipped still. Calls in nested plans stay where they are.
 */
final class BatchPythonCalls implements Pass {
  @Override
  public Graph apply(Graph graph) {
    return graph.nodes().stream().anyMatch(BatchPythonCalls::hasCall)
        ? graph.rebuild(BatchPythonCalls::rebuild)
        : graph;
  }

  private static Plan rebuild(Plan node, UnaryOperator<Plan> inputs) {
    if (node instanceof Plan.Compute compute) {
      Steps steps = new Steps(node.origin(), inputs.apply(compute.input()));
      for (Assignment assignment : compute.assignments()) {
        steps.define(assignment.column(), assignment.value(), Expr.Constant.TRUE);
      }
      return steps.plan();
    }
    // A node maps each input just before the expressions on its rows.
    List<Steps> before = new ArrayList<>();
    Plan lifted =
        node.map(
            input -> {
              before.add(new Steps(node.origin(), inputs.apply(input)));
              return input;
            },
            value -> before.get(before.size() - 1).lift(value, Expr.Constant.TRUE));
    return Nodes.withInputs(lifted, before.stream().map(Steps::plan).toList());
  }

  private static boolean hasCall(Plan node) {
    return Walk.expressions(node).stream().anyMatch(BatchPythonCalls::hasCall);
  }

  private static boolean hasCall(Expr expression) {
    return isCall(expression)
        || (Nested.of(expression) == null
            && Walk.operands(expression).stream().anyMatch(BatchPythonCalls::hasCall));
  }

  private static boolean isCall(Expr expression) {
    return expression instanceof Expr.Call call && PythonFunction.isRunBy(call.routine());
  }

  /** The Computes that go before one reader. A guard says for which rows a value is evaluated. */
  private static final class Steps {
    private final Origin origin;
    private final List<Assignment> pending = new ArrayList<>();
    private Plan plan;

    Steps(Origin origin, Plan input) {
      this.origin = origin;
      this.plan = input;
    }

    Plan plan() {
      plan = Nodes.compute(origin, plan, List.copyOf(pending));
      pending.clear();
      return plan;
    }

    /** The same value, with columns in place of its calls. */
    Expr lift(Expr value, Expr guard) {
      if (!hasCall(value)) {
        return value;
      }
      if (value instanceof Expr.Call call && isCall(call)) {
        return call(call, guard);
      }
      if (value instanceof Expr.Let let) {
        define(let.binding().column(), let.binding().value(), guard);
        return lift(let.body(), guard);
      }
      if (value instanceof Expr.If choice) {
        Expr test = column("test", choice.condition(), guard);
        Expr then = lift(choice.then(), test);
        Expr otherwise = lift(choice.otherwise(), not(test));
        return new Expr.If(test, then, otherwise, choice.type());
      }
      return value instanceof Expr.Logic logic
          ? logic(logic, guard)
          : value.map(operand -> lift(operand, guard), UnaryOperator.identity());
    }

    private Expr call(Expr.Call call, Expr guard) {
      Expr arguments = column("arguments", call.arguments().get(0), guard);
      Assignment result =
          Assignment.of("result", call.map(tuple -> arguments, UnaryOperator.identity()));
      plan = new Plan.Compute(origin, plan(), List.of(result));
      return result.column().ref();
    }

    private Expr logic(Expr.Logic logic, Expr guard) {
      List<Expr> terms = new ArrayList<>();
      Expr undecided = guard;
      for (Expr term : logic.terms()) {
        Expr test = column("test", term, undecided);
        terms.add(test);
        if (terms.size() < logic.terms().size()) {
          Expr goesOn = logic.isAnd() ? test : not(test);
          undecided =
              column(
                  "undecided",
                  new Expr.Logic(false, List.of(new Expr.IsNull(test), goesOn)),
                  undecided);
        }
      }
      return new Expr.Logic(logic.isAnd(), terms);
    }

    private static Expr not(Expr test) {
      return new Expr.If(test, Expr.Constant.FALSE, Expr.Constant.TRUE, Type.BOOLEAN);
    }

    private Expr column(String hint, Expr value, Expr guard) {
      Column column = new Column(hint, value.type());
      define(column, value, guard);
      return column.ref();
    }

    /** Defines a column that is null where the guard is not true. */
    void define(Column column, Expr value, Expr guard) {
      Expr lifted = lift(value, guard);
      Type type = value.type();
      pending.add(
          new Assignment(
              column,
              guard instanceof Expr.Constant
                  ? lifted
                  : new Expr.If(guard, lifted, new Expr.Constant(null, type), type)));
    }
  }
}
