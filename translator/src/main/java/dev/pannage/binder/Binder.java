package dev.pannage.binder;

import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Store;
import java.util.List;

/**
 * Turns the statements of one session into plans, and remembers their aliases.
 *
 * <p>A mistake is a {@link ScriptException}. A statement that reads the alias of a failed one fails
 * with the same diagnostics, so a caller that collects them in a set reports each mistake once.
 */
public final class Binder {
  public Binder(Environment environment) {}

  public void assign(Statement.Assign statement) {}

  public void split(Statement.Split statement) {}

  /** As in Pig, the condition is checked only where the alias is used afterwards. */
  public void assertion(Statement.Assert statement) {}

  public void define(Statement.DefineFunction statement) {}

  public Store store(Statement.Store statement) {
    throw new UnsupportedOperationException();
  }

  /** The plan that prints a relation, for DUMP, EXPLAIN and ILLUSTRATE. */
  public Store dump(Span span, Relation relation) {
    throw new UnsupportedOperationException();
  }

  /** DESCRIBE's line, without a line break. */
  public String describe(Relation.Reference alias) {
    throw new UnsupportedOperationException();
  }

  /** The aliases of relations, in the order in which they were first defined. */
  public List<String> aliases() {
    return List.of();
  }
}
