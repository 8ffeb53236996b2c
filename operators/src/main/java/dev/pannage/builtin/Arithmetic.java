package dev.pannage.builtin;

import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic operators. Ints and longs wrap around. A zero divisor gives null and a warning;
 * {@code quotient} and {@code remainder} are for a divisor that is known not to be zero.
 */
public final class Arithmetic {
  private static final int LEAST_QUOTIENT_SCALE = 6;

  private Arithmetic() {}

  public static int add(int left, int right) {
    return left + right;
  }

  public static long add(long left, long right) {
    return left + right;
  }

  public static float add(float left, float right) {
    return left + right;
  }

  public static double add(double left, double right) {
    return left + right;
  }

  public static BigInteger add(BigInteger left, BigInteger right) {
    return left.add(right);
  }

  public static BigDecimal add(BigDecimal left, BigDecimal right) {
    return left.add(right);
  }

  public static int subtract(int left, int right) {
    return left - right;
  }

  public static long subtract(long left, long right) {
    return left - right;
  }

  public static float subtract(float left, float right) {
    return left - right;
  }

  public static double subtract(double left, double right) {
    return left - right;
  }

  public static BigInteger subtract(BigInteger left, BigInteger right) {
    return left.subtract(right);
  }

  public static BigDecimal subtract(BigDecimal left, BigDecimal right) {
    return left.subtract(right);
  }

  public static int multiply(int left, int right) {
    return left * right;
  }

  public static long multiply(long left, long right) {
    return left * right;
  }

  public static float multiply(float left, float right) {
    return left * right;
  }

  public static double multiply(double left, double right) {
    return left * right;
  }

  public static BigInteger multiply(BigInteger left, BigInteger right) {
    return left.multiply(right);
  }

  public static BigDecimal multiply(BigDecimal left, BigDecimal right) {
    return left.multiply(right);
  }

  public static int negate(int value) {
    return -value;
  }

  public static long negate(long value) {
    return -value;
  }

  public static float negate(float value) {
    return -value;
  }

  public static double negate(double value) {
    return -value;
  }

  public static BigInteger negate(BigInteger value) {
    return value.negate();
  }

  public static BigDecimal negate(BigDecimal value) {
    return value.negate();
  }

  public static int quotient(int left, int right) {
    return left / right;
  }

  public static long quotient(long left, long right) {
    return left / right;
  }

  public static float quotient(float left, float right) {
    return left / right;
  }

  public static double quotient(double left, double right) {
    return left / right;
  }

  public static int remainder(int left, int right) {
    return left % right;
  }

  public static long remainder(long left, long right) {
    return left % right;
  }

  public static @Nullable Integer divide(int left, int right, Site site) {
    return right == 0 ? byZero(left, site) : Integer.valueOf(left / right);
  }

  public static @Nullable Long divide(long left, long right, Site site) {
    return right == 0 ? byZero(left, site) : Long.valueOf(left / right);
  }

  public static @Nullable Float divide(float left, float right, Site site) {
    return Float.compare(right, 0) == 0 ? byZero(left, site) : Float.valueOf(left / right);
  }

  /** Pig does not take -0.0 for zero, and gives an infinity. */
  public static @Nullable Double divide(double left, double right, Site site) {
    return Double.compare(right, 0) == 0 ? byZero(left, site) : Double.valueOf(left / right);
  }

  public static @Nullable BigInteger divide(BigInteger left, BigInteger right, Site site) {
    return right.signum() == 0 ? byZero(left, site) : left.divide(right);
  }

  public static @Nullable BigDecimal divide(BigDecimal left, BigDecimal right, Site site) {
    int scale = Math.max(LEAST_QUOTIENT_SCALE, left.scale() + right.precision() + 1);
    return right.signum() == 0
        ? byZero(left, site)
        : left.divide(right, scale, RoundingMode.HALF_UP);
  }

  public static @Nullable Integer modulo(int left, int right, Site site) {
    return right == 0 ? byZero(left, site) : Integer.valueOf(left % right);
  }

  public static @Nullable Long modulo(long left, long right, Site site) {
    return right == 0 ? byZero(left, site) : Long.valueOf(left % right);
  }

  /** Unlike that of ints and longs, the result is never negative. */
  public static @Nullable BigInteger modulo(BigInteger left, BigInteger right, Site site) {
    return right.signum() == 0 ? byZero(left, site) : left.mod(right.abs());
  }

  /** The last step of AVG, which keeps more digits than a division. */
  public static BigDecimal mean(BigDecimal sum, long count) {
    return sum.divide(BigDecimal.valueOf(count), MathContext.DECIMAL128);
  }

  private static <T> @Nullable T byZero(T dividend, Site site) {
    site.warn(Warning.DIVISION_BY_ZERO, dividend);
    return null;
  }
}
