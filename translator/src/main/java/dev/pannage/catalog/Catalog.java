package dev.pannage.catalog;

import dev.pannage.builtin.Builtin;
import dev.pannage.plan.Expr;
import dev.pannage.type.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that one script can call. */
public final class Catalog {
  private int generatedNames;
  private int numberedCalls;

  /** The function with a plain name, or with one such as {@code org.apache.pig.builtin.COUNT}. */
  public @Nullable PigFunction find(String name) {
    int dot = name.lastIndexOf('.');
    for (Topic topic : Topic.ALL) {
      PigFunction function = topic.functions().get(name.substring(dot + 1));
      if (function != null) {
        return dot < 0 || function.library().equals(name.substring(0, dot)) ? function : null;
      }
    }
    return null;
  }

  /** The plain names, for suggestions. */
  public List<String> names() {
    return Topic.ALL.stream().flatMap(topic -> topic.functions().keySet().stream()).toList();
  }

  /** Chooses the overload and casts the arguments to its types; throws if none fits. */
  public Result bind(PigFunction function, Invocation written) {
    Invocation call = function.withoutSpread(written);
    Overload overload = function.choose(call);
    Invocation converted =
        overload.signature().takes() == Builtin.Takes.CALL_NUMBER
            ? call.withArguments(
                List.of(new Argument(new Expr.Constant(numberedCalls++, Type.INT), null)))
            : overload.signature().convert(call);
    Result result = overload.expand().apply(converted);
    if (!overload.numbered()) {
      return result;
    }
    return new Result(
        result.value(), result.field().withName(generatedName(function, overload, call)));
  }

  private String generatedName(PigFunction function, Overload overload, Invocation call) {
    // Pig takes whichever name comes first in a hash table.
    Set<String> names = new HashSet<>();
    call.arguments().stream().map(Argument::name).filter(Objects::nonNull).forEach(names::add);
    String stem = (function.library() + "." + overload.variant()).toLowerCase(Locale.ROOT);
    return stem + (names.isEmpty() ? "" : "_" + names.iterator().next()) + "_" + ++generatedNames;
  }
}
