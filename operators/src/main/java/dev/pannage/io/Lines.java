package dev.pannage.io;

import dev.pannage.data.Words;

/** Finds the ends of lines and fields in a {@link Chunk}, eight bytes at a time. */
public final class Lines {
  private static final long LINE_FEEDS = Words.ONES * '\n';
  private static final long RETURNS = Words.ONES * '\r';

  private Lines() {}

  /** The first LF or CR from the position on. */
  public static int end(byte[] bytes, int from) {
    return endOrByte(bytes, from, '\n');
  }

  /** The first LF, CR or wanted byte from the position on. */
  public static int endOrByte(byte[] bytes, int from, int wanted) {
    long repeated = Words.ONES * wanted;
    for (int at = from; ; at += Long.BYTES) {
      long word = Words.getLong(bytes, at);
      long found =
          firstZero(word ^ repeated) | firstZero(word ^ LINE_FEEDS) | firstZero(word ^ RETURNS);
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
  }

  /** The lowest bit that is set is the high bit of the word's first zero byte. */
  private static long firstZero(long word) {
    return (word - Words.ONES) & ~word & Words.HIGH_BITS;
  }

  /** The start of the line after the one that ends at the position. */
  public static int after(byte[] bytes, int end) {
    return bytes[end] == '\r' && bytes[end + 1] == '\n' ? end + 2 : end + 1;
  }

  public static boolean isEnd(byte value) {
    return value == '\n' || value == '\r';
  }

  /** Whether the bytes are nothing but spaces. */
  public static boolean isBlank(byte[] bytes, int start, int end) {
    int at = start;
    while (at < end && bytes[at] == ' ') {
      at++;
    }
    return at == end;
  }
}
