package dev.pannage.catalog;

import dev.pannage.plan.Expr;
import dev.pannage.type.Field;
import org.jspecify.annotations.Nullable;

/**
 * What a call passes.
 *
 * @param name the name of the field that the value is, if it has one
 * @param spread whether the value is a tuple that stands for its members, as {@code *} does when
 *     the schema is unknown
 */
public record Argument(Expr value, @Nullable String name, boolean spread) {
  public Argument(Expr value, @Nullable String name) {
    this(value, name, false);
  }

  Field field() {
    return new Field(name, value.type());
  }
}
