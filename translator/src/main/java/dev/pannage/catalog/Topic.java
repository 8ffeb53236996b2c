package dev.pannage.catalog;

import dev.pannage.builtin.Intrinsics;
import dev.pannage.builtin.SizeFunctions;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A family of functions, which is read from its declarations when a script first needs it. */
enum Topic {
  AGGREGATE("Aggregates", () -> List.of(SizeFunctions.class)),
  STATEMENT("Functions behind statements", () -> List.of(Intrinsics.class));

  private final String title;
  private final Supplier<List<Class<?>>> classes;
  private @Nullable Map<String, PigFunction> functions;

  @SuppressWarnings("ImmutableEnumChecker")
  Topic(String title, Supplier<List<Class<?>>> classes) {
    this.title = title;
    this.classes = classes;
  }

  String title() {
    return title;
  }

  synchronized Map<String, PigFunction> functions() {
    if (functions == null) {
      Declarations declarations = new Declarations();
      if (this == AGGREGATE) {
        Aggregates.declare(declarations);
      }
      classes.get().forEach(declarations::addMethods);
      functions = declarations.functions();
    }
    return functions;
  }
}
