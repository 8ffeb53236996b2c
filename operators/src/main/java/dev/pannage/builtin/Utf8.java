package dev.pannage.builtin;

import dev.pannage.data.Buffer;
import dev.pannage.data.Text;
import dev.pannage.data.Words;
import java.util.Arrays;

/** Searches in UTF-8, where a match of whole characters always starts at a character. */
final class Utf8 {
  private Utf8() {}

  /** The index in the text's array of the first match from an index in that array, or -1. */
  static int find(Text text, int from, Text sought) {
    if (sought.length() == 0) {
      return from;
    }
    byte[] bytes = text.bytes;
    int last = text.end - sought.length();
    byte first = sought.bytes[sought.start];
    for (int at = find(bytes, from, last + 1, first);
        at >= 0;
        at = find(bytes, at + 1, last + 1, first)) {
      if (occursAt(bytes, at, sought)) {
        return at;
      }
    }
    return -1;
  }

  private static int find(byte[] bytes, int from, int end, byte sought) {
    long pattern = Words.ONES * (sought & 0xFF);
    int at = from;
    for (; at + Long.BYTES <= end; at += Long.BYTES) {
      long word = Words.getLong(bytes, at) ^ pattern;
      long hits = (word - Words.ONES) & ~word & Words.HIGH_BITS;
      if (hits != 0) {
        return at + Long.numberOfTrailingZeros(hits) / Byte.SIZE;
      }
    }
    for (; at < end; at++) {
      if (bytes[at] == sought) {
        return at;
      }
    }
    return -1;
  }

  static boolean startsWith(Text text, Text prefix) {
    return text.length() >= prefix.length() && occursAt(text.bytes, text.start, prefix);
  }

  static boolean endsWith(Text text, Text suffix) {
    return text.length() >= suffix.length()
        && occursAt(text.bytes, text.end - suffix.length(), suffix);
  }

  static boolean occursAt(byte[] bytes, int at, Text sought) {
    return Arrays.equals(bytes, at, at + sought.length(), sought.bytes, sought.start, sought.end);
  }

  /** The number of UTF-16 units that the bytes decode to. */
  static int charCount(byte[] bytes, int start, int end) {
    if (Words.isAscii(bytes, start, end)) {
      return end - start;
    }
    int count = 0;
    for (int i = start; i < end; i++) {
      int unit = bytes[i] & 0xFF;
      count += unit >= 0xF0 ? 2 : (unit & 0xC0) == 0x80 ? 0 : 1;
    }
    return count;
  }

  static Text text(Buffer buffer) {
    return new Text(buffer.bytes, 0, buffer.size);
  }
}
