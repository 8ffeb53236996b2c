package dev.pannage.plan;

import dev.pannage.type.Type;

/** A value that a plan gives to each row. Columns are equal only if they are the same object. */
public final class Column {
  private final String hint;
  private final Type type;

  /** The hint names the column in a printed plan, and need not be unique. */
  public Column(String hint, Type type) {
    this.hint = hint;
    this.type = type;
  }

  public Type type() {
    return type;
  }

  public Expr ref() {
    return new Expr.Ref(this);
  }

  @Override
  public String toString() {
    return hint;
  }
}
