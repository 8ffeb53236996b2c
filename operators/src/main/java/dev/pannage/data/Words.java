package dev.pannage.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes byte arrays several bytes at a time, little-endian. */
public final class Words {
  public static final long ONES = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;
  public static final long LOW_BITS = ~HIGH_BITS;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private Words() {}

  public static long getLong(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  public static void putLong(byte[] bytes, int at, long value) {
    LONGS.set(bytes, at, value);
  }

  public static int getInt(byte[] bytes, int at) {
    return (int) INTS.get(bytes, at);
  }

  public static void putInt(byte[] bytes, int at, int value) {
    INTS.set(bytes, at, value);
  }

  /** The first eight bytes of the range, padded with zeros. */
  public static long first(byte[] bytes, int start, int end) {
    int length = end - start;
    if (length >= Long.BYTES) {
      return getLong(bytes, start);
    }
    if (start + Long.BYTES <= bytes.length) {
      return getLong(bytes, start) & ((1L << (length << 3)) - 1);
    }
    long word = 0;
    for (int at = end - 1; at >= start; at--) {
      word = word << 8 | (bytes[at] & 0xFF);
    }
    return word;
  }

  public static long hash(byte[] bytes, int start, int end) {
    long hash = (long) end - start;
    int at = start;
    for (; at + Long.BYTES < end; at += Long.BYTES) {
      hash = mix(hash ^ getLong(bytes, at));
    }
    return mix(mix(hash ^ first(bytes, at, end)));
  }

  private static long mix(long value) {
    long product = value * GOLDEN;
    return product ^ (product >>> 32);
  }

  public static boolean isAscii(byte[] bytes, int start, int end) {
    long seen = 0;
    for (int at = start; at < end; at += Long.BYTES) {
      seen |= first(bytes, at, end);
    }
    return (seen & HIGH_BITS) == 0;
  }
}
