package dev.pannage.catalog;

import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call as the script has it.
 *
 * @param options the arguments that DEFINE gave the function
 */
public record Invocation(Span span, Origin origin, List<String> options, List<Argument> arguments) {
  List<Expr> values() {
    return arguments.stream().map(Argument::value).toList();
  }

  Invocation withArguments(List<Argument> others) {
    return new Invocation(span, origin, options, others);
  }

  /** The arguments as one tuple. */
  Expr.MakeTuple asTuple() {
    return new Expr.MakeTuple(
        arguments.stream()
            .map(each -> new Expr.MakeTuple.Member(each.value(), each.spread()))
            .toList(),
        Type.tuple(fields()));
  }

  /** The fields of the arguments; null if it is unknown how many there are. */
  @Nullable List<Field> fields() {
    return arguments.stream().anyMatch(Argument::spread)
        ? null
        : arguments.stream().map(Argument::field).toList();
  }
}
