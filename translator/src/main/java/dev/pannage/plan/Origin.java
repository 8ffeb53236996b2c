package dev.pannage.plan;

import dev.pannage.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * The statement that a node comes from, which names Flink's operators.
 *
 * @param verb the statement's keyword, such as {@code FILTER}
 */
public record Origin(Span span, @Nullable String alias, String verb) {
  @Override
  public String toString() {
    return (alias == null ? "" : alias + " = ") + verb + " (line " + span.line() + ")";
  }
}
