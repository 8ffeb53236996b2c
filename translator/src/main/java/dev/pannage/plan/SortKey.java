package dev.pannage.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** One key of an ORDER or a RANK. Null is the least value. */
public record SortKey(Expr value, boolean descending) {
  static List<SortKey> mapAll(List<SortKey> keys, UnaryOperator<Expr> rewrite) {
    return keys.stream().map(key -> new SortKey(rewrite.apply(key.value), key.descending)).toList();
  }
}
