package dev.pannage.cast;

import dev.pannage.data.Words;
import org.jspecify.annotations.Nullable;

/**
 * Parses numbers that are written the plain way, straight from their bytes. Anything else gives a
 * marker, upon which the caller asks {@link Casts}, which knows all of Pig's rules.
 */
public final class Numbers {
  /** What {@link #plainLong} gives for anything but a sign and up to 18 digits. */
  public static final long NOT_PLAIN = Long.MIN_VALUE;

  static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18
  };

  private static final int MAX_DIGITS = 18;
  private static final long ZEROS = '0' * Words.ONES;
  private static final long EXACT_IN_DOUBLE = 1L << 53;
  private static final long EXACT_IN_FLOAT = 1L << 24;
  private static final int EXACT_POWER_IN_FLOAT = 10;

  private Numbers() {}

  public static long plainLong(byte[] bytes, int start, int end) {
    int length = end - start;
    if (length > 0 && length <= Long.BYTES && start + Long.BYTES <= bytes.length) {
      // Shifting left pads the number with leading zeros, and there is no loop to mispredict.
      long digits = (Words.getLong(bytes, start) ^ ZEROS) << (Long.SIZE - (length << 3));
      if ((((digits + (0x80 - 10) * Words.ONES) | digits) & Words.HIGH_BITS) == 0) {
        return eightDigits(digits);
      }
    }
    return digitByDigit(bytes, start, end);
  }

  private static long eightDigits(long digits) {
    long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
    long quads = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
    return (quads * 10_000 + (quads >>> 32)) & 0xFFFFFFFFL;
  }

  private static long digitByDigit(byte[] bytes, int start, int end) {
    int first = start < end && bytes[start] == '-' ? start + 1 : start;
    if (first == end || end - first > MAX_DIGITS) {
      return NOT_PLAIN;
    }
    long value = 0;
    for (int at = first; at < end; at++) {
      int digit = bytes[at] - '0';
      if (digit < 0 || digit > 9) {
        return NOT_PLAIN;
      }
      value = value * 10 + digit;
    }
    return first == start ? value : -value;
  }

  /** The number, or NaN if it is not plain. */
  public static double plainDouble(byte[] bytes, int start, int end) {
    return decimal(bytes, start, end, EXACT_IN_DOUBLE, MAX_DIGITS);
  }

  /** The number, or NaN if it is not plain. */
  public static float plainFloat(byte[] bytes, int start, int end) {
    // A quotient of two floats rounds the same whether or not it passes through a double.
    return (float) decimal(bytes, start, end, EXACT_IN_FLOAT, EXACT_POWER_IN_FLOAT);
  }

  /** One division of two exact numbers is rounded correctly, so no more is needed. */
  private static double decimal(byte[] bytes, int start, int end, long maxDigits, int maxScale) {
    int first = start < end && bytes[start] == '-' ? start + 1 : start;
    if (end - first > MAX_DIGITS) {
      return Double.NaN;
    }
    long digits = 0;
    int point = -1;
    for (int at = first; at < end; at++) {
      int digit = bytes[at] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (digit == '.' - '0' && point < 0) {
        point = at;
      } else {
        return Double.NaN;
      }
    }
    int scale = point < 0 ? 0 : end - point - 1;
    if (end - first == (point < 0 ? 0 : 1) || digits > maxDigits || scale > maxScale) {
      return Double.NaN;
    }
    double value = digits / POWERS_OF_TEN[scale];
    return first == start ? value : -value;
  }

  /** The number as Java reads it, or null. Most words are refused without an exception. */
  static @Nullable Double parseDouble(String text) {
    String number = text.trim();
    int first = number.startsWith("-") || number.startsWith("+") ? 1 : 0;
    boolean possible =
        number.length() > first
            && (Character.isDigit(number.charAt(first))
                || number.charAt(first) == '.'
                || number.startsWith("NaN", first)
                || number.startsWith("Infinity", first));
    try {
      return possible ? Double.valueOf(number) : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  static @Nullable Long parseLong(String text) {
    int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    for (int at = first; at < text.length(); at++) {
      if (!Character.isDigit(text.charAt(at))) {
        return null;
      }
    }
    try {
      return text.length() > first ? Long.valueOf(text) : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
