package dev.pannage.window;

import dev.pannage.data.Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Records in their order of arrival, on {@link Pages}. A record may span several pages. */
final class RecordLog {
  private final Pages store;
  private final List<Pages.Page> pages = new ArrayList<>();
  private Buffer tail = new Buffer();
  private long size;

  RecordLog(Pages store) {
    this.store = store;
  }

  long size() {
    return size;
  }

  void add(byte[] bytes, int start, int end) {
    size += end - start;
    int at = start;
    while (end - at >= Pages.SIZE - tail.size) {
      int fits = at + Pages.SIZE - tail.size;
      tail.put(bytes, at, fits);
      storeTail();
      at = fits;
    }
    tail.put(bytes, at, end);
  }

  private void storeTail() {
    if (tail.size > 0) {
      pages.add(store.write(tail));
      tail.clear();
    }
  }

  /** Takes over the records of a log that is not used again. */
  void absorb(RecordLog later) {
    if (later.pages.isEmpty()) {
      add(later.tail.bytes, 0, later.tail.size);
    } else {
      storeTail();
      pages.addAll(later.pages);
      tail = later.tail;
      size += later.size;
    }
  }

  /** Gives the sink all the records, and frees them as it goes. The log is not used again. */
  void drainTo(RecordBatches sink) {
    if (pages.isEmpty()) {
      sink.add(tail.bytes, 0, tail.size);
      return;
    }
    Reassembly records = new Reassembly(sink);
    byte[] piece = new byte[Pages.SIZE];
    for (Pages.Page page : pages) {
      store.read(page, piece);
      store.free(page);
      records.add(piece, page.size());
    }
    records.add(tail.bytes, tail.size);
  }

  /** Writes the {@link #size} bytes of the records. */
  void copyTo(OutputStream out, byte[] spare) throws IOException {
    for (Pages.Page page : pages) {
      store.read(page, spare);
      out.write(spare, 0, page.size());
    }
    out.write(tail.bytes, 0, tail.size);
  }
}
