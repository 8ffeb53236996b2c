package dev.pannage.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** Defines a column. */
public record Assignment(Column column, Expr value) {
  public static Assignment of(String hint, Expr value) {
    return new Assignment(new Column(hint, value.type()), value);
  }

  public Assignment map(UnaryOperator<Expr> rewrite) {
    return new Assignment(column, rewrite.apply(value));
  }

  static List<Assignment> mapAll(List<Assignment> assignments, UnaryOperator<Expr> rewrite) {
    return assignments.stream().map(each -> each.map(rewrite)).toList();
  }

  public static List<Column> columns(List<Assignment> assignments) {
    return assignments.stream().map(Assignment::column).toList();
  }

  public static List<Expr> values(List<Assignment> assignments) {
    return assignments.stream().map(Assignment::value).toList();
  }
}
