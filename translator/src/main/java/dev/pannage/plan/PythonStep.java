package dev.pannage.plan;

import dev.pannage.python.PythonFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Compute that does nothing but call Python with a column's tuple, and so can run in batches. */
public record PythonStep(Expr.Call call, Column arguments, Column result) {
  public static @Nullable PythonStep of(Plan.Compute compute) {
    List<Assignment> assignments = compute.assignments();
    return assignments.size() == 1
            && assignments.get(0).value() instanceof Expr.Call call
            && PythonFunction.isRunBy(call.routine())
            && call.arguments().get(0) instanceof Expr.Ref tuple
        ? new PythonStep(call, tuple.column(), assignments.get(0).column())
        : null;
  }
}
