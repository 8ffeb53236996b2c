package dev.pannage.streaming;

import dev.pannage.catalog.Windows;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The keys of one input of a stateful statement, and the windows among them. */
final class WindowKeys {
  final Flow flow;
  final List<Expr> keys;

  /** By their place: the number of the key, and then those of the members that lead there. */
  final Map<List<Integer>, Window> windows = new LinkedHashMap<>();

  private boolean hasUnboundTime;

  /** One of the values in the keys, whose windows can be closed. */
  record Window(Expr value, Fact fact, Fact.Timing timing) {}

  /** Computes the keys before the statement, since its gate reads them too. */
  WindowKeys(Origin statement, Flow input, List<Expr> written, Facts facts) {
    List<Assignment> computed = new ArrayList<>();
    keys = written.stream().map(key -> asColumn(withTimesNamed(key, computed), computed)).toList();
    computed.forEach(facts.in(input.isRaw())::define);
    flow =
        computed.isEmpty()
            ? input
            : input.then(new Plan.Compute(statement, input.plan(), computed));
    for (int i = 0; i < keys.size(); i++) {
      search(keys.get(i), facts.of(keys.get(i)), List.of(i));
    }
  }

  /** The value, with a column for the time of each window that it certainly computes. */
  static Expr withTimesNamed(Expr value, List<Assignment> before) {
    if (value instanceof Expr.Call call && Windows.isCalledBy(call)) {
      List<Expr> arguments = new ArrayList<>(call.arguments());
      arguments.set(0, asColumn(arguments.get(0), before));
      return new Expr.Call(call.span(), call.routine(), call.options(), arguments, call.type());
    }
    return value instanceof Expr.MakeTuple || value instanceof Expr.Cast
        ? value.map(operand -> withTimesNamed(operand, before), UnaryOperator.identity())
        : value;
  }

  private static Expr asColumn(Expr value, List<Assignment> before) {
    if (value instanceof Expr.Ref) {
      return value;
    }
    before.add(Assignment.of("value", value));
    return before.get(before.size() - 1).column().ref();
  }

  private void search(Expr value, Fact fact, List<Integer> place) {
    Kind kind = value.type().kind();
    Fact.Timing timing = fact.asWindow();
    if (kind == Kind.DATETIME || (kind == Kind.BYTEARRAY && fact.members().isEmpty())) {
      hasUnboundTime |= timing == null && fact.cut() != null && fact.cut().time().asTime() == null;
      if (timing != null) {
        windows.put(place, new Window(value, fact, timing));
      }
    }
    List<Field> fields = value.type().members();
    for (int i = 0; kind == Kind.TUPLE && i < fact.members().size(); i++) {
      Type type = fields == null || i >= fields.size() ? Type.BYTEARRAY : fields.get(i).type();
      search(
          new Expr.TupleGet(value, i, type),
          fact.members().get(i),
          Stream.concat(place.stream(), Stream.of(i)).toList());
    }
  }

  /** What to say if there is no window. */
  Diagnostic refusal(Origin statement) {
    if (hasUnboundTime) {
      return Refusals.unboundTime(statement, flow.isRaw());
    }
    if (keysComeFromWindow()) {
      return Refusals.hiddenWindow(statement);
    }
    Diagnostic refusal = Refusals.noWindow(statement);
    return flow.isRaw() ? refusal : Refusals.afterWindow(refusal);
  }

  private boolean keysComeFromWindow() {
    Set<Column> wanted = Walk.columns(keys);
    for (Plan node = flow.plan(); node.passesThrough() && !node.inputs().isEmpty(); ) {
      List<Assignment> own = node instanceof Plan.Compute step ? step.assignments() : List.of();
      for (int i = own.size() - 1; i >= 0; i--) {
        if (wanted.contains(own.get(i).column())) {
          List<Expr> parts = Walk.parts(own.get(i).value());
          if (parts.stream()
              .anyMatch(part -> part instanceof Expr.Call c && Windows.isCalledBy(c))) {
            return true;
          }
          wanted.addAll(Walk.columns(parts));
        }
      }
      node = node.inputs().get(0);
    }
    return false;
  }
}
