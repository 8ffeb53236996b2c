package dev.pannage.catalog;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.plan.Expr;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The functions that only arrange their arguments, and so leave no call behind. */
final class Tuples {
  private Tuples() {}

  static void declare(Declarations into) {
    into.function("TOTUPLE")
        .documented("value", "A tuple of the values.")
        .add(
            new Overload(
                "TOTUPLE",
                Signature.ANYTHING,
                Kind.TUPLE,
                true,
                call -> Result.unnamed(call.asTuple())));
    into.function("PluckTuple")
        .documented(
            "field",
            "A tuple of the fields whose names start with, or match, DEFINE's argument. With a second argument 'false', of the other fields.")
        .add(new Overload("PluckTuple", Signature.ANYTHING, Kind.TUPLE, false, Tuples::pluck));
  }

  private static Result pluck(Invocation call) {
    List<String> options = call.options();
    if (options.isEmpty() || call.fields() == null) {
      throw Diagnostic.error(
              ErrorCode.BAD_ARGUMENTS,
              call.span(),
              "PluckTuple needs a prefix, and fields that have names")
          .hint("write DEFINE pluck PluckTuple('a::'); and then pluck(*)")
          .toException();
    }
    String prefix = options.get(0);
    Pattern pattern = Operators.pattern(call.span(), prefix);
    boolean wanted = options.size() < 2 || Boolean.parseBoolean(options.get(1));
    List<Argument> plucked = new ArrayList<>();
    for (Argument argument : call.arguments()) {
      String name = Objects.requireNonNullElse(argument.name(), "");
      if ((name.startsWith(prefix) || pattern.matcher(name).matches()) == wanted) {
        plucked.add(argument);
      }
    }
    Expr tuple = call.withArguments(plucked).asTuple();
    return new Result(tuple, new Field("plucked", tuple.type()));
  }
}
