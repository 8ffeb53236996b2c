package dev.pannage.data;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A chararray, as valid UTF-8. */
public final class Text extends Slice {
  public Text(byte[] bytes, int start, int end) {
    super(bytes, start, end);
  }

  public static Text of(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    return new Text(encoded, 0, encoded.length);
  }

  public static @Nullable Text ofNullable(@Nullable String text) {
    return text == null ? null : of(text);
  }

  /** Whether the bytes are UTF-8. */
  public static boolean isValid(byte[] bytes, int start, int end) {
    if (Words.isAscii(bytes, start, end)) {
      return true;
    }
    Bytes raw = new Bytes(bytes, start, end);
    return of(raw.decode()).sameBytes(raw);
  }

  public boolean isAscii() {
    return Words.isAscii(bytes, start, end);
  }

  /** The length that Java, and so Pig, gives the text: in UTF-16 units. */
  public int charCount() {
    return isAscii() ? length() : decode().length();
  }

  /** What {@link String#hashCode} gives. */
  int stringHash() {
    int hash = 0;
    for (int at = start; at < end; at++) {
      if (bytes[at] < 0) {
        return decode().hashCode();
      }
      hash = 31 * hash + bytes[at];
    }
    return hash;
  }

  /** Compares as {@link String#compareTo} does. */
  public int compareAsUtf16(Text other) {
    int common = Arrays.mismatch(bytes, start, end, other.bytes, other.start, other.end);
    if (common < 0 || common == length() || common == other.length()) {
      return length() - other.length();
    }
    return utf16Rank(bytes[start + common]) - utf16Rank(other.bytes[other.start + common]);
  }

  /** Reorders lead bytes, since UTF-16 puts U+E000 to U+FFFF after the supplementary planes. */
  public static int utf16Rank(byte value) {
    int unsigned = value & 0xFF;
    return unsigned == 0xEE || unsigned == 0xEF ? unsigned + 8 : unsigned;
  }

  @Override
  public String toString() {
    return decode();
  }
}
