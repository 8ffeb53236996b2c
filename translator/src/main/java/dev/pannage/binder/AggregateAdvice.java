package dev.pannage.binder;

import dev.pannage.ast.Expression;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.util.List;

/** Explains the usual mistakes in calls of COUNT, SUM and their like. */
final class AggregateAdvice {
  private AggregateAdvice() {}

  /**
   * Throws unless the argument can be aggregated.
   *
   * @param ofValues whether the function wants a bag of single values, and not any bag
   */
  static void check(Expression.Call call, Term argument, boolean ofValues, Scope scope) {
    String written = call.arguments().get(0).span().text();
    if (argument.kind() != Kind.BAG && (ofValues || argument.kind() != Kind.BYTEARRAY)) {
      throw notABag(call, Coercions.withArticle(argument.type()), scope).toException();
    }
    List<Field> members = argument.type().members();
    if (ofValues && members != null && members.size() > 1) {
      String function = call.function().text();
      throw Diagnostic.error(
              ErrorCode.BAD_ARGUMENTS,
              call.span(),
              "%s needs one field of the bag, but %s has %s",
              function,
              written,
              FieldAdvice.list(members))
          .hint("choose one, as in %s(%s.%s)", function, written, likelyField(members))
          .toException();
    }
  }

  static Diagnostic notABag(Expression.Call call, String what, Scope scope) {
    String function = call.function().text();
    Expression argument = call.arguments().get(0);
    Diagnostic problem =
        Diagnostic.error(
            ErrorCode.BAD_ARGUMENTS,
            call.span(),
            "%s needs a bag, but %s is %s",
            function,
            argument.span().text(),
            what);
    for (Term term : scope.input.row().terms()) {
      if (term.kind() == Kind.BAG && term.name() != null) {
        return problem.hint(
            "give it the bag %s, or one of its fields, written %s.field", term.name(), term.name());
      }
    }
    String rows = scope.input.name();
    String column = argument instanceof Expression.Name name ? "." + name.name() : "";
    return problem.hint(
        "first GROUP %s BY a key, or GROUP %s ALL; then write %s(%s%s)",
        rows, rows, function, rows, column);
  }

  private static String likelyField(List<Field> members) {
    int last = members.size() - 1;
    for (int i = last; i >= 0; i--) {
      if (members.get(i).type().kind().isNumber()) {
        return FieldAdvice.label(members, i);
      }
    }
    return FieldAdvice.label(members, last);
  }
}
