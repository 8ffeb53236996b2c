package dev.pannage.topic;

import dev.pannage.io.Chunk;
import dev.pannage.io.Lines;
import java.util.Arrays;

/** Reads a value as a small file of lines, except that a JSON object may be spread over several. */
record LineValues(boolean isJson, boolean quotesSpanLines) implements ValueReader {
  @Override
  public boolean add(byte[] value, Chunk chunk) {
    int start = chunk.size;
    chunk.put(value, 0, value.length);
    if (value.length == 0 || value[value.length - 1] != '\n') {
      chunk.put('\n');
    }
    chunk.reserve(Chunk.PADDING);
    if (isJson && Lines.end(chunk.bytes, start) < chunk.size - 1) {
      joinObjects(chunk.bytes, start, chunk.size - 1);
    }
    // A quote that is never closed must not swallow the next value.
    return !quotesSpanLines || !hasQuote(value);
  }

  private static boolean hasQuote(byte[] value) {
    for (byte each : value) {
      if (each == '"') {
        return true;
      }
    }
    return false;
  }

  private static void joinObjects(byte[] bytes, int start, int end) {
    int depth = 0;
    boolean inString = false;
    for (int at = start; at < end; at++) {
      byte value = bytes[at];
      if (Lines.isEnd(value) && depth > 0) {
        bytes[at] = ' ';
      } else if (inString) {
        inString = value != '"';
        at += value == '\\' ? 1 : 0;
      } else {
        inString = value == '"';
        depth += value == '{' || value == '[' ? 1 : value == '}' || value == ']' ? -1 : 0;
      }
    }
  }

  @Override
  public void seal(Chunk chunk) {
    Arrays.fill(chunk.bytes, chunk.size, chunk.size + Chunk.PADDING, (byte) 0);
  }
}
