package dev.pannage.optimizer;

import dev.pannage.cast.Casts;
import dev.pannage.data.SpillSpace;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Expr;
import dev.pannage.site.Clock;
import dev.pannage.site.LocatedException;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates what is the same for every row, with the methods that generated code would call. What
 * warns or fails is left for the job, which reports it only if a row gets there.
 */
final class FoldConstants implements Rule {
  private final Clock clock;

  FoldConstants(Clock clock) {
    this.clock = clock;
  }

  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (expression instanceof Expr.Call call
        && call.routine().deterministic()
        && call.routine().user() == null) {
      List<@Nullable Object> arguments = values(call.arguments());
      if (arguments != null) {
        return evaluate(
            call, call.span(), call.options(), site -> call.routine().invoke(arguments, site));
      }
    } else if (expression instanceof Expr.Cast cast
        && cast.value() instanceof Expr.Constant constant) {
      return evaluate(
          cast, cast.span(), List.of(), site -> Casts.cast(constant.value(), cast.type(), site));
    } else if (expression instanceof Expr.TupleGet get
        && get.tuple() instanceof Expr.Constant constant) {
      return constant(constant.value() instanceof Tuple tuple ? tuple.get(get.index()) : null, get);
    }
    return expression;
  }

  private static @Nullable List<@Nullable Object> values(List<Expr> expressions) {
    List<@Nullable Object> values = new ArrayList<>();
    for (Expr expression : expressions) {
      if (!(expression instanceof Expr.Constant constant)) {
        return null;
      }
      values.add(constant.value());
    }
    return values;
  }

  private Expr evaluate(
      Expr original, Span span, List<String> options, Function<Site, @Nullable Object> evaluation) {
    Workspace workspace = new Workspace(SpillSpace.unused(), clock, 0);
    try {
      Object value = evaluation.apply(new Site(span.location(), options, workspace));
      return workspace.warnings().isEmpty() ? constant(value, original) : original;
    } catch (LocatedException e) {
      return original;
    }
  }

  private static Expr constant(@Nullable Object value, Expr original) {
    Type type = original.type();
    if (value == null) {
      return new Expr.Constant(null, type);
    }
    return Types.isUntyped(type) || type.is(Values.kindOf(value))
        ? new Expr.Constant(Values.retain(value), type)
        : original;
  }
}
