package dev.pannage.data;

import java.nio.charset.StandardCharsets;

/** A bytearray as a loader read it. */
public final class Bytes extends Slice {
  public Bytes(byte[] bytes, int start, int end) {
    super(bytes, start, end);
  }

  public static Bytes of(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    return new Bytes(encoded, 0, encoded.length);
  }

  @Override
  public String toString() {
    return decode();
  }
}
