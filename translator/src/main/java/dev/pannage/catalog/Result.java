package dev.pannage.catalog;

/** A call that has been bound, and the field that it gives when it has no AS. */
public record Result(Expr value, Field field) {
  static Result unnamed(Expr value) {
    return new Result(value, Field.unnamed(value.type()));
  }
}
