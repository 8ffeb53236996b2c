package dev.pannage.builtin;

import dev.pannage.data.Text;
import dev.pannage.data.Values;

/** The comparison operators. As in Pig, NaN equals itself and -0.0 is less than 0.0. */
public final class Comparisons {
  private Comparisons() {}

  public static boolean not(boolean value) {
    return !value;
  }

  public static boolean equal(int left, int right) {
    return left == right;
  }

  public static boolean equal(long left, long right) {
    return left == right;
  }

  public static boolean equal(float left, float right) {
    return Float.compare(left, right) == 0;
  }

  public static boolean equal(double left, double right) {
    return Double.compare(left, right) == 0;
  }

  public static boolean equal(Text left, Text right) {
    return left.sameBytes(right);
  }

  public static boolean equal(Object left, Object right) {
    return Values.compare(left, right) == 0;
  }

  public static boolean notEqual(int left, int right) {
    return left != right;
  }

  public static boolean notEqual(long left, long right) {
    return left != right;
  }

  public static boolean notEqual(float left, float right) {
    return Float.compare(left, right) != 0;
  }

  public static boolean notEqual(double left, double right) {
    return Double.compare(left, right) != 0;
  }

  public static boolean notEqual(Text left, Text right) {
    return !left.sameBytes(right);
  }

  public static boolean notEqual(Object left, Object right) {
    return Values.compare(left, right) != 0;
  }

  public static boolean less(int left, int right) {
    return left < right;
  }

  public static boolean less(long left, long right) {
    return left < right;
  }

  public static boolean less(float left, float right) {
    return Float.compare(left, right) < 0;
  }

  public static boolean less(double left, double right) {
    return Double.compare(left, right) < 0;
  }

  public static boolean less(Text left, Text right) {
    return left.compareAsUtf16(right) < 0;
  }

  public static boolean less(Object left, Object right) {
    return Values.compare(left, right) < 0;
  }

  public static boolean lessOrEqual(int left, int right) {
    return left <= right;
  }

  public static boolean lessOrEqual(long left, long right) {
    return left <= right;
  }

  public static boolean lessOrEqual(float left, float right) {
    return Float.compare(left, right) <= 0;
  }

  public static boolean lessOrEqual(double left, double right) {
    return Double.compare(left, right) <= 0;
  }

  public static boolean lessOrEqual(Text left, Text right) {
    return left.compareAsUtf16(right) <= 0;
  }

  public static boolean lessOrEqual(Object left, Object right) {
    return Values.compare(left, right) <= 0;
  }

  public static boolean greater(int left, int right) {
    return left > right;
  }

  public static boolean greater(long left, long right) {
    return left > right;
  }

  public static boolean greater(float left, float right) {
    return Float.compare(left, right) > 0;
  }

  public static boolean greater(double left, double right) {
    return Double.compare(left, right) > 0;
  }

  public static boolean greater(Text left, Text right) {
    return left.compareAsUtf16(right) > 0;
  }

  public static boolean greater(Object left, Object right) {
    return Values.compare(left, right) > 0;
  }

  public static boolean greaterOrEqual(int left, int right) {
    return left >= right;
  }

  public static boolean greaterOrEqual(long left, long right) {
    return left >= right;
  }

  public static boolean greaterOrEqual(float left, float right) {
    return Float.compare(left, right) >= 0;
  }

  public static boolean greaterOrEqual(double left, double right) {
    return Double.compare(left, right) >= 0;
  }

  public static boolean greaterOrEqual(Text left, Text right) {
    return left.compareAsUtf16(right) >= 0;
  }

  public static boolean greaterOrEqual(Object left, Object right) {
    return Values.compare(left, right) >= 0;
  }
}
