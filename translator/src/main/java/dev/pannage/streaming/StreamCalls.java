package dev.pannage.streaming;

import dev.pannage.builtin.DateFunctions;
import dev.pannage.builtin.Routine;
import dev.pannage.builtin.WindowFunctions;
import dev.pannage.builtin.WindowShape;
import dev.pannage.data.Text;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.stream.GateCalls;
import dev.pannage.type.Type;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The calls of {@link GateCalls} in a plan. The optimizer moves no filter past any of them. */
public final class StreamCalls {
  private StreamCalls() {}

  private static Expr call(String name, Origin origin, int gate, Type type, List<Expr> arguments) {
    Routine routine = Routine.watching(GateCalls.class, name);
    return new Expr.Call(origin.span(), routine, List.of(Integer.toString(gate)), arguments, type);
  }

  private static boolean is(String name, Expr value) {
    return value instanceof Expr.Call call
        && call.routine().method().getDeclaringClass() == GateCalls.class
        && call.routine().name().equals(name);
  }

  static Expr place(Origin load) {
    return call("place", load, 0, Type.INT, List.of());
  }

  static Expr notice(Origin statement, int gate, Expr time) {
    return call("notice", statement, gate, Type.BOOLEAN, List.of(time));
  }

  /** True for a row that may enter its window. The last two are evaluated only for another. */
  static Expr gate(Origin statement, int gate, Expr window, Expr time, Expr place, Expr row) {
    return new Expr.Logic(
        false,
        List.of(
            call("admit", statement, gate, Type.BOOLEAN, List.of(window, time)),
            call("setAside", statement, gate, Type.BOOLEAN, List.of(place, row))));
  }

  static Expr closing(Origin statement, int gate, Expr window) {
    return call("closing", statement, gate, Type.LONG, List.of(window));
  }

  /** Has the optimizer compute the columns at this point, whether or not anything reads them. */
  static Plan keep(Origin origin, Plan input, List<Column> columns) {
    List<Expr> values = columns.stream().map(Column::ref).toList();
    return new Plan.Filter(origin, input, call("keep", origin, 0, Type.BOOLEAN, values));
  }

  static boolean isKeep(Plan node) {
    return node instanceof Plan.Filter filter && is("keep", filter.condition());
  }

  public static boolean isNotice(Plan.Filter filter) {
    return is("notice", filter.condition());
  }

  public static boolean isGate(Plan.Filter filter) {
    return filter.condition() instanceof Expr.Logic either && is("admit", either.terms().get(0));
  }

  /** The gate that rows with these keys have passed; empty if the keys hold no window. */
  public static OptionalInt gateOf(List<Expr> keys) {
    return !keys.isEmpty() && is("closing", keys.get(0))
        ? OptionalInt.of(Integer.parseInt(((Expr.Call) keys.get(0)).options().get(0)))
        : OptionalInt.empty();
  }

  /** The start of the last of those windows that holds the time. */
  static Expr latestStart(Origin origin, Expr time, WindowShape shape) {
    Method tumble = Routine.watching(WindowFunctions.class, "tumble").method();
    Expr slide = new Expr.Constant(Text.of(shape.slide().toString()), Type.CHARARRAY);
    Routine routine = new Routine("TUMBLE", tumble, false, true);
    return new Expr.Call(origin.span(), routine, List.of(), List.of(time, slide), time.type());
  }

  /** A call of ToDate that gives null in place of failing; null for any other call. */
  static Expr.@Nullable Call lenient(Expr.Call call) {
    Method strict = call.routine().method();
    for (Method method : GateCalls.class.getMethods()) {
      if (strict.getDeclaringClass() == DateFunctions.class
          && method.getName().equals(strict.getName())
          && Arrays.equals(method.getParameterTypes(), strict.getParameterTypes())) {
        Routine routine = new Routine(call.routine().name(), method, false, true);
        return new Expr.Call(call.span(), routine, call.options(), call.arguments(), call.type());
      }
    }
    return null;
  }
}
