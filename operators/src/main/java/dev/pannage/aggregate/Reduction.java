package dev.pannage.aggregate;

import dev.pannage.data.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The ways to reduce values to one. Without any value, COUNT gives 0 and the others null. */
public enum Reduction {
  /** Of any type. */
  COUNT,
  /** Of long, double, biginteger or bigdecimal. */
  SUM,
  /** Of any type that is not complex. */
  MIN,
  MAX;

  public long apply(long left, long right) {
    return this == MIN ? Math.min(left, right) : this == MAX ? Math.max(left, right) : left + right;
  }

  public double apply(double left, double right) {
    return this == MIN ? Math.min(left, right) : this == MAX ? Math.max(left, right) : left + right;
  }

  /** For values of any type; null changes nothing. */
  public @Nullable Object applyToObjects(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return left == null ? right : left;
    }
    if (left instanceof Long whole) {
      return apply(whole.longValue(), ((Long) right).longValue());
    }
    if (left instanceof Double real) {
      return apply(real.doubleValue(), ((Double) right).doubleValue());
    }
    if (this == SUM) {
      return left instanceof BigInteger whole
          ? whole.add((BigInteger) right)
          : ((BigDecimal) left).add((BigDecimal) right);
    }
    int order = Values.compare(left, right);
    return (this == MIN ? order <= 0 : order >= 0) ? left : right;
  }
}
