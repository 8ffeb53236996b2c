package dev.pannage.catalog;

import java.lang.reflect.Method;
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
