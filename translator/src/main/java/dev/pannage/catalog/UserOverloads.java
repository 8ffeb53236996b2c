package dev.pannage.catalog;

import static java.util.Objects.requireNonNull;

import dev.pannage.builtin.Builtin;
import dev.pannage.call.Inspector;
import dev.pannage.type.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chooses among the overloads of a user's function, by the rules for the built-in ones. */
public final class UserOverloads {
  private UserOverloads() {}

  /** Throws a diagnostic unless one fits best. */
  public static Inspector.Overload choose(
      String name, List<Inspector.Overload> overloads, Invocation call) {
    PigFunction function = new PigFunction(name, "");
    Map<Signature, Inspector.Overload> bySignature = new LinkedHashMap<>();
    for (Inspector.Overload each : overloads) {
      bySignature.putIfAbsent(
          new Signature(each.parameters(), Builtin.Takes.DECLARED_TYPES, each.repeatsLast()), each);
    }
    for (Signature signature : bySignature.keySet()) {
      function.add(
          new Overload(
              name, signature, Kind.NULL, false, chosen -> Result.unnamed(chosen.asTuple())));
    }
    return requireNonNull(bySignature.get(function.choose(call).signature()));
  }
}
