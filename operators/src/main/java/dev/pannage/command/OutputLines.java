package dev.pannage.command;

import dev.pannage.io.Chunk;
import dev.pannage.process.Child;
import java.util.Arrays;
import java.util.function.Consumer;

/** Cuts what a command writes, which arrives in pieces of any size, into chunks of whole lines. */
final class OutputLines implements Child.Receiver {
  private final Consumer<Chunk> consumer;
  private final Chunk chunk = new Chunk();

  OutputLines(String name, Consumer<Chunk> consumer) {
    this.consumer = consumer;
    chunk.path = name;
  }

  @Override
  public void receive(byte[] bytes, int size) {
    // A CR in the last place may be half of a CRLF.
    int end = bytes[size - 1] == '\r' ? size - 1 : size;
    while (end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
      end--;
    }
    if (end > 0) {
      chunk.put(bytes, 0, end);
      pass();
    }
    chunk.put(bytes, end, size);
  }

  /** Passes the last line, which needs no line end. */
  void finish() {
    if (chunk.size > 0) {
      chunk.put('\n');
      pass();
    }
  }

  private void pass() {
    chunk.reserve(Chunk.PADDING);
    Arrays.fill(chunk.bytes, chunk.size, chunk.size + Chunk.PADDING, (byte) 0);
    consumer.accept(chunk);
    chunk.clear();
  }
}
