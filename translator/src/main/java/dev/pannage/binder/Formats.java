package dev.pannage.binder;

import dev.pannage.ast.FunctionSpec;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the function after USING in a LOAD or a STORE. */
final class Formats {
  private static final String LIBRARY = "org.apache.pig.builtin.";
  private static final String PIG_STORAGE = "PigStorage";
  private static final String TEXT_LOADER = "TextLoader";

  private Formats() {}

  static TextStorage loader(@Nullable FunctionSpec using, Functions functions) {
    return find(using, functions, "loader", List.of(PIG_STORAGE, TEXT_LOADER));
  }

  static TextStorage storer(@Nullable FunctionSpec using, Functions functions) {
    return find(using, functions, "storer", List.of(PIG_STORAGE));
  }

  private static TextStorage find(
      @Nullable FunctionSpec using, Functions functions, String role, List<String> known) {
    if (using == null) {
      return TextStorage.pigStorage(List.of());
    }
    FunctionSpec spec = functions.resolve(using);
    String written = spec.name().text();
    String name = written.startsWith(LIBRARY) ? written.substring(LIBRARY.length()) : written;
    if (!known.contains(name)) {
      List<String> names = new ArrayList<>(known);
      names.addAll(functions.definedNames());
      throw Diagnostic.error(
              ErrorCode.UNKNOWN_FUNCTION, spec.name().span(), "there is no %s '%s'", role, written)
          .suggestNearest(name, names)
          .hint("you can use %s", String.join(" or ", known))
          .toException();
    }
    return name.equals(TEXT_LOADER)
        ? TextStorage.textLoader(spec.arguments())
        : TextStorage.pigStorage(spec.arguments());
  }
}
