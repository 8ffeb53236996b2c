package dev.pannage.binder;

import dev.pannage.ast.Relation;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The relations that a session has named. */
final class Aliases {
  private final Map<String, Dataset> bound = new LinkedHashMap<>();
  private final Map<String, ScriptException> failed = new HashMap<>();
  private @Nullable String last;
  private int unnamed;

  /** A name in Pig's style for a relation that the script gives none. */
  String freshName() {
    return "1-" + ++unnamed;
  }

  static boolean isFresh(String name) {
    return name.startsWith("1-");
  }

  void define(String alias, Dataset relation) {
    bound.put(alias, relation);
    failed.remove(alias);
    last = alias;
  }

  /** Makes each use of the alias fail for the same reason as its definition. */
  void fail(String alias, ScriptException reason) {
    failed.put(alias, reason);
    last = alias;
  }

  @Nullable Dataset find(String alias) {
    ScriptException reason = failed.get(alias);
    if (reason != null) {
      throw reason;
    }
    return bound.get(alias);
  }

  boolean has(String alias) {
    return bound.containsKey(alias) || failed.containsKey(alias);
  }

  /** The alias that is meant, which differs from the one written only for {@code @}. */
  String aliasOf(Relation.Reference reference) {
    if (!reference.isPrevious()) {
      return reference.alias();
    }
    if (last == null) {
      throw Diagnostic.error(
              ErrorCode.UNKNOWN_RELATION, reference.span(), "no relation has been defined yet")
          .toException();
    }
    return last;
  }

  Dataset get(Relation.Reference reference) {
    String alias = aliasOf(reference);
    Dataset relation = find(alias);
    if (relation == null) {
      Diagnostic problem =
          Diagnostic.error(
              ErrorCode.UNKNOWN_RELATION, reference.span(), "there is no relation '%s'", alias);
      throw FieldAdvice.suggest(problem, alias, names()).toException();
    }
    return relation;
  }

  List<String> names() {
    return bound.keySet().stream().filter(name -> !isFresh(name)).toList();
  }
}
