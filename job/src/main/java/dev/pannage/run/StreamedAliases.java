package dev.pannage.run;

import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Plan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Checks that each alias of {@code -stream} names one LOAD of the script. */
final class StreamedAliases {
  private final Set<String> wanted;
  private final Map<String, Span> loads = new LinkedHashMap<>();
  private final Map<String, Span> others = new HashMap<>();
  private final Set<String> read = new HashSet<>();
  private boolean isIncomplete;

  StreamedAliases(Set<String> wanted) {
    this.wanted = wanted;
  }

  /** Other statements may assign the alias too, as in {@code a = FILTER a BY ...}. */
  void note(Statement statement, Effects effects) {
    if (statement instanceof Statement.Assign assign && assign.alias() != null) {
      Word alias = assign.alias();
      boolean isLoad =
          assign.value() instanceof Relation.Load || assign.value() instanceof Relation.Supplied;
      Span earlier = (isLoad ? loads : others).putIfAbsent(alias.text(), alias.span());
      if (isLoad && earlier != null && wanted.contains(alias.text())) {
        effects.reject(
            Diagnostic.error(
                    ErrorCode.USAGE,
                    alias.span(),
                    "-stream %s could mean this LOAD, or that on line %d",
                    alias.text(),
                    earlier.line())
                .hint("give each an alias of its own")
                .toException());
      }
    } else if (statement instanceof Statement.Split split) {
      split
          .branches()
          .forEach(each -> others.putIfAbsent(each.alias().text(), each.alias().span()));
    }
    isIncomplete |=
        statement instanceof Statement.Broken
            || (statement instanceof Statement.Explain explain
                && explain.subject().script() != null);
  }

  /** Whether the output reads a streamed LOAD. */
  boolean feed(Output output) {
    output.loads().stream().filter(this::has).forEach(load -> read.add(load.origin().alias()));
    return output.loads().stream().anyMatch(this::has);
  }

  boolean has(Plan.Load load) {
    return load.origin().alias() != null && wanted.contains(load.origin().alias());
  }

  /** Reports the aliases that the script has not used as it should. */
  void conclude(Effects effects, boolean hasOutputs) {
    for (String alias : isIncomplete ? Set.<String>of() : wanted) {
      Span load = loads.get(alias);
      if (load == null) {
        effects.reject(noLoad(alias).toException());
      } else if (hasOutputs && !read.contains(alias)) {
        effects.warn(
            Diagnostic.warning(
                ErrorCode.USAGE,
                load,
                "-stream %s has no effect, since no output reads it",
                alias));
      }
    }
  }

  private Diagnostic noLoad(String alias) {
    Span other = others.get(alias);
    Diagnostic mistake =
        other != null
            ? Diagnostic.error(
                ErrorCode.USAGE, other, "-stream needs the alias of a LOAD, and %s is none", alias)
            : Diagnostic.error(
                    ErrorCode.UNKNOWN_RELATION,
                    null,
                    "-stream names '%s', but the script has no such LOAD",
                    alias)
                .suggestNearest(alias, loads.keySet());
    if (!mistake.hints().isEmpty()) {
      return mistake;
    }
    return loads.isEmpty()
        ? mistake.hint("give the LOAD a statement of its own, as in %s = LOAD 'path';", alias)
        : mistake.hint("the script loads %s", String.join(", ", loads.keySet()));
  }
}
