package dev.pannage.builtin;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * A static method that generated code calls directly, and constant folding by reflection.
 *
 * <p>Parameters and results have the classes of {@link Values#javaClass}, or their boxes, or are
 * {@code String}. A last parameter may be {@code Object...}. A {@link Site} parameter is supplied
 * by the caller. If a parameter is not {@code @Nullable}, a null gives null without a call.
 */
public record Routine(String name, Method method, boolean fails, boolean deterministic) {
  /** Whether the method wants to see a null for this parameter. */
  public static boolean takesNull(Parameter parameter) {
    return parameter.isVarArgs()
        || parameter.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  public boolean returnsNull() {
    return method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
  }
}
