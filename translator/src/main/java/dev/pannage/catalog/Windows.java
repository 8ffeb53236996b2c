package dev.pannage.catalog;

import dev.pannage.builtin.Routine;
import dev.pannage.builtin.WindowFunctions;
import dev.pannage.builtin.WindowShape;
import dev.pannage.data.Text;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.plan.Expr;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** TUMBLE and HOP, whose durations are checked before the job if they are constants. */
public final class Windows {
  private static final Type TIME = Type.of(Kind.DATETIME);

  private Windows() {}

  static void declare(Declarations into) {
    into.function("TUMBLE")
        .documented(
            "time, duration",
            "The start of the window that holds the time, for an ISO 8601 duration such as `PT5M`, `P1D` or `P1M`. Days, weeks from Monday, and months follow the calendar of the job's zone. Shorter units are exact, and count from midnight of its standard time.")
        .add(overload("TUMBLE", TIME, Signature.of(TIME, Type.CHARARRAY)));
    into.function("HOP")
        .documented(
            "time, size, slide",
            "A bag of the starts of the windows that hold the time, earliest first. A window lasts for the longer of the two durations, and one starts wherever `TUMBLE` of the shorter does.")
        .add(
            overload(
                "HOP",
                Type.bag(List.of(Field.unnamed(TIME))),
                Signature.of(TIME, Type.CHARARRAY, Type.CHARARRAY)));
  }

  public static boolean isCalledBy(Expr.Call call) {
    return call.routine().method().getDeclaringClass() == WindowFunctions.class;
  }

  /** The windows of a call's arguments; null unless its durations are constants. */
  public static @Nullable WindowShape shapeOf(List<Expr> arguments) {
    List<String> durations = new ArrayList<>();
    for (Expr argument : arguments.subList(1, arguments.size())) {
      if (!(argument instanceof Expr.Constant constant && constant.value() instanceof Text text)) {
        return null;
      }
      durations.add(text.toString());
    }
    return WindowShape.parse(durations);
  }

  private static Overload overload(String name, Type result, Signature signature) {
    return new Overload(name, signature, result.kind(), false, call -> expand(name, result, call));
  }

  private static Result expand(String name, Type result, Invocation call) {
    boolean canFail;
    try {
      canFail = shapeOf(call.values()) == null;
    } catch (IllegalArgumentException e) {
      throw Diagnostic.error(ErrorCode.BAD_ARGUMENTS, call.span(), "%s: %s", name, e.getMessage())
          .toException();
    }
    Method method =
        Operators.method(WindowFunctions.class, name.toLowerCase(Locale.ROOT), Kind.DATETIME);
    Routine routine = new Routine(name, method, canFail, true);
    return Result.unnamed(new Expr.Call(call.span(), routine, List.of(), call.values(), result));
  }
}
