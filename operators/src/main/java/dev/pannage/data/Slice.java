package dev.pannage.data;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A value that is a view of someone else's bytes. It is valid while the row it belongs to is being
 * processed; whatever keeps it longer must encode or copy it.
 */
public abstract sealed class Slice permits Bytes, Text, Tuple, PigMap {
  public final byte[] bytes;
  public final int start;
  public final int end;

  Slice(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
  }

  public final int length() {
    return end - start;
  }

  public final boolean sameBytes(Slice other) {
    return Arrays.equals(bytes, start, end, other.bytes, other.start, other.end);
  }

  final String decode() {
    return new String(bytes, start, end - start, StandardCharsets.UTF_8);
  }
}
