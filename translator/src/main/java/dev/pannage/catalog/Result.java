package dev.pannage.catalog;

import dev.pannage.plan.Expr;
import dev.pannage.type.Field;

/** A call that has been bound, and the field that it gives when it has no AS. */
public record Result(Expr value, Field field) {
  static Result unnamed(Expr value) {
    return new Result(value, Field.unnamed(value.type()));
  }
}
