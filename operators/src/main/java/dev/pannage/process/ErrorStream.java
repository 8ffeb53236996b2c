package dev.pannage.process;

import dev.pannage.data.Buffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Drains a process's standard error: its start goes to this JVM's, and its end is remembered. */
final class ErrorStream {
  private static final int SHOWN_BYTES = 1 << 20;
  private static final int TAIL_BYTES = 2000;
  private static final int TAIL_LINES = 10;

  private final Buffer tail = new Buffer();
  private long seen;

  void add(byte[] bytes, int size) {
    if (seen < SHOWN_BYTES) {
      System.err.write(bytes, 0, size);
      if (seen + size >= SHOWN_BYTES) {
        System.err.println("\n[the rest of this command's standard error is not shown]");
      }
      System.err.flush();
    }
    seen += size;
    remember(bytes, size);
  }

  private synchronized void remember(byte[] bytes, int size) {
    tail.put(bytes, 0, size);
    if (tail.size > TAIL_BYTES) {
      System.arraycopy(tail.bytes, tail.size - TAIL_BYTES, tail.bytes, 0, TAIL_BYTES);
      tail.size = TAIL_BYTES;
    }
  }

  /** The last lines, without control characters. */
  synchronized List<String> tail() {
    List<String> lines =
        new String(tail.bytes, 0, tail.size, StandardCharsets.UTF_8)
            .lines()
            .filter(line -> !line.isBlank())
            .map(line -> line.replaceAll("[\\p{Cc}&&[^\t]]", "?"))
            .toList();
    return lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size());
  }
}
