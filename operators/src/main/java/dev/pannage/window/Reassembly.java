package dev.pannage.window;

import dev.pannage.data.Buffer;
import dev.pannage.data.DataException;
import dev.pannage.data.Words;
import dev.pannage.record.Records;

/** Makes whole records of bytes that were cut anywhere. */
final class Reassembly {
  private final RecordBatches sink;
  private final Buffer held = new Buffer();

  Reassembly(RecordBatches sink) {
    this.sink = sink;
  }

  void add(byte[] piece, int size) {
    held.put(piece, 0, size);
    int end = 0;
    while (held.size - end >= Records.HEADER && Words.getInt(held.bytes, end) <= held.size - end) {
      if (Words.getInt(held.bytes, end) < Records.HEADER) {
        throw new DataException("the state of a window is damaged");
      }
      end = Records.end(held.bytes, end);
    }
    if (end > 0) {
      sink.add(held.bytes, 0, end);
      held.size -= end;
      System.arraycopy(held.bytes, end, held.bytes, 0, held.size);
    }
  }
}
