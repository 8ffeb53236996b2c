package dev.pannage.builtin;

import dev.pannage.cast.Casts;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import dev.pannage.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Functions of numbers. */
public final class MathFunctions {
  /** The number by which scripts choose {@link RoundingMode#HALF_EVEN}. */
  private static final int HALF_EVEN = 6;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private MathFunctions() {}

  @Builtin(
      name = "ACOS",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The arc cosine, in radians.")
  public static double acos(double x) {
    return Math.acos(x);
  }

  @Builtin(
      name = "ASIN",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The arc sine, in radians.")
  public static double asin(double x) {
    return Math.asin(x);
  }

  @Builtin(
      name = "ATAN",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The arc tangent, in radians.")
  public static double atan(double x) {
    return Math.atan(x);
  }

  @Builtin(name = "CBRT", parameters = "x", output = Output.NUMBERED, doc = "The cube root.")
  public static double cbrt(double x) {
    return Math.cbrt(x);
  }

  @Builtin(
      name = "CEIL",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The least whole number that is not below x.")
  public static double ceil(double x) {
    return Math.ceil(x);
  }

  @Builtin(
      name = "COS",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The cosine of x radians.")
  public static double cos(double x) {
    return Math.cos(x);
  }

  @Builtin(
      name = "COSH",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The hyperbolic cosine.")
  public static double cosh(double x) {
    return Math.cosh(x);
  }

  @Builtin(name = "EXP", parameters = "x", output = Output.NUMBERED, doc = "e to the power of x.")
  public static double exp(double x) {
    return Math.exp(x);
  }

  @Builtin(
      name = "FLOOR",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The greatest whole number that is not above x.")
  public static double floor(double x) {
    return Math.floor(x);
  }

  @Builtin(name = "LOG", parameters = "x", output = Output.NUMBERED, doc = "The natural logarithm.")
  public static double log(double x) {
    return Math.log(x);
  }

  @Builtin(
      name = "LOG10",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The logarithm to base 10.")
  public static double log10(double x) {
    return Math.log10(x);
  }

  @Builtin(name = "SIN", parameters = "x", output = Output.NUMBERED, doc = "The sine of x radians.")
  public static double sin(double x) {
    return Math.sin(x);
  }

  @Builtin(name = "SINH", parameters = "x", output = Output.NUMBERED, doc = "The hyperbolic sine.")
  public static double sinh(double x) {
    return Math.sinh(x);
  }

  @Builtin(name = "SQRT", parameters = "x", output = Output.NUMBERED, doc = "The square root.")
  public static double sqrt(double x) {
    return Math.sqrt(x);
  }

  @Builtin(
      name = "TAN",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The tangent of x radians.")
  public static double tan(double x) {
    return Math.tan(x);
  }

  @Builtin(
      name = "TANH",
      parameters = "x",
      output = Output.NUMBERED,
      doc = "The hyperbolic tangent.")
  public static double tanh(double x) {
    return Math.tanh(x);
  }

  @Builtin(name = "ABS", parameters = "x", output = Output.NUMBERED, doc = "The absolute value.")
  public static @Nullable Double abs(Object x, Site site) {
    return Casts.cast(x, Type.DOUBLE, site) instanceof Double number ? Math.abs(number) : null;
  }

  @Builtin(name = "ABS", variant = "IntAbs", output = Output.NUMBERED)
  public static int abs(int x) {
    return Math.abs(x);
  }

  @Builtin(name = "ABS", variant = "LongAbs", output = Output.NUMBERED)
  public static long abs(long x) {
    return Math.abs(x);
  }

  @Builtin(name = "ABS", variant = "FloatAbs", output = Output.NUMBERED)
  public static float abs(float x) {
    return Math.abs(x);
  }

  @Builtin(name = "ABS", variant = "DoubleAbs", output = Output.NUMBERED)
  public static double abs(double x) {
    return Math.abs(x);
  }

  @Builtin(name = "ABS", variant = "BigIntegerAbs", output = Output.X)
  public static BigInteger abs(BigInteger x) {
    return x.abs();
  }

  @Builtin(name = "ABS", variant = "BigDecimalAbs", output = Output.X)
  public static BigDecimal abs(BigDecimal x) {
    return x.abs();
  }

  @Builtin(
      name = "ROUND",
      parameters = "x",
      output = Output.NUMBERED,
      doc =
          "The nearest whole number, and the greater one in a tie. An int or a long is first cast to float.")
  public static @Nullable Long round(Object x, Site site) {
    return Casts.cast(x, Type.DOUBLE, site) instanceof Double number ? Math.round(number) : null;
  }

  @Builtin(name = "ROUND", variant = "DoubleRound", output = Output.NUMBERED)
  public static long round(double x) {
    return Math.round(x);
  }

  @Builtin(name = "ROUND", variant = "FloatRound", output = Output.NUMBERED)
  public static int round(float x) {
    return Math.round(x);
  }

  @Builtin(
      name = "ROUND_TO",
      variant = "DoubleRoundTo",
      parameters = "x, digits, mode",
      fails = true,
      doc =
          "x rounded to a number of digits after the point, which may be negative. The mode is the ordinal of a `java.math.RoundingMode`, and by default 6, half-even.")
  public static double roundTo(double x, int digits, int mode) {
    return Double.isFinite(x) ? rounded(x, digits, mode).doubleValue() : x;
  }

  @Builtin(name = "ROUND_TO", variant = "DoubleRoundTo")
  public static double roundTo(double x, int digits) {
    return roundTo(x, digits, HALF_EVEN);
  }

  @Builtin(name = "ROUND_TO", variant = "FloatRoundTo", fails = true)
  public static float roundTo(float x, int digits, int mode) {
    return Float.isFinite(x) ? rounded(x, digits, mode).floatValue() : x;
  }

  @Builtin(name = "ROUND_TO", variant = "FloatRoundTo")
  public static float roundTo(float x, int digits) {
    return roundTo(x, digits, HALF_EVEN);
  }

  private static BigDecimal rounded(double x, int digits, int mode) {
    return BigDecimal.valueOf(x).setScale(digits, RoundingMode.valueOf(mode));
  }

  @Builtin(
      name = "RANDOM",
      takes = Builtin.Takes.CALL_NUMBER,
      output = Output.NUMBERED,
      deterministic = false,
      fails = true,
      doc =
          "A number from 0 up to 1. DEFINE's argument is a seed, from which each task draws the same sequence.")
  public static double random(int callNumber, Site site) {
    return site.state(Random.class, unused -> newRandom(callNumber, site)).nextDouble();
  }

  /** The seed is the same for each attempt of a task, so that a retry repeats its choices. */
  private static Random newRandom(int callNumber, Site site) {
    String seed = site.argument(0);
    if (seed != null) {
      return new Random(Long.parseLong(seed));
    }
    Workspace task = site.workspace();
    long stream = (long) callNumber << Integer.SIZE | task.taskIndex();
    return new Random(
        new SplittableRandom(
                (task.clock().startMillis() + task.checkpoint()) * GOLDEN_RATIO ^ stream)
            .nextLong());
  }
}
