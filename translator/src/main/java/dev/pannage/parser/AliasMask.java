package dev.pannage.parser;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Renames the aliases of one macro call as Pig does, to {@code macro_NAME_ALIAS_N}, so that they do
 * not meet the caller's. The new names show in schemas. The caller's own mask applies on top.
 */
final class AliasMask {
  private final @Nullable AliasMask caller;
  private final String macro;
  private final int index;
  private final Set<String> passed;
  private final Set<String> quoted;
  private final Set<String> seen = new HashSet<>();
  private final Set<String> shadowed = new HashSet<>();

  /**
   * @param index the number of earlier calls of this macro
   * @param passed the names that the call passes in or assigns
   * @param quoted its arguments in quotes, which may name a relation too
   */
  AliasMask(
      @Nullable AliasMask caller, String macro, int index, Set<String> passed, Set<String> quoted) {
    this.caller = caller;
    this.macro = macro;
    this.index = index;
    this.passed = passed;
    this.quoted = quoted;
  }

  /** An alias that a statement assigns. */
  String define(String alias) {
    seen.add(alias);
    return caller == null ? mask(alias) : caller.define(mask(alias));
  }

  /** An alias that a statement reads. */
  String use(String alias) {
    if (!quoted.contains(alias)) {
      seen.add(alias);
    }
    String masked = seen.contains(alias) ? mask(alias) : alias;
    return caller == null ? masked : caller.use(masked);
  }

  /** Notes a field of an AS clause: from here on its name means the field and not an alias. */
  void declareField(String name) {
    if (seen.contains(name)) {
      shadowed.add(name);
    }
    if (caller != null) {
      caller.declareField(name);
    }
  }

  /** A field, which may be named after aliases; {@code wholly} includes its last part. */
  String field(String name, boolean wholly) {
    String[] parts = name.split("::", -1);
    for (int i = 0; i < parts.length; i++) {
      if (seen.contains(parts[i])
          && (i < parts.length - 1 || (wholly && !shadowed.contains(parts[i])))) {
        parts[i] = mask(parts[i]);
      }
    }
    String masked = String.join("::", parts);
    return caller == null ? masked : caller.field(masked, wholly);
  }

  private String mask(String alias) {
    return passed.contains(alias) ? alias : "macro_" + macro + "_" + alias + "_" + index;
  }
}
