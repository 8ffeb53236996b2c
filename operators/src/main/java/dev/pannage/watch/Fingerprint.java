package dev.pannage.watch;

import dev.pannage.io.Folders;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.zip.CRC32C;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;

/** Recognises the first {@code length} bytes of a file, by a checksum of both their ends. */
record Fingerprint(long length, int checksum) {
  private static final int END_BYTES = 8 << 10;

  static Fingerprint of(Path file, long length) throws IOException {
    CRC32C sum = new CRC32C();
    try (FSDataInputStream stored = file.getFileSystem().open(file)) {
      DataInputStream in = new DataInputStream(stored);
      byte[] bytes = new byte[(int) Math.min(length, END_BYTES)];
      in.readFully(bytes);
      sum.update(bytes);
      if (length > bytes.length) {
        stored.seek(length - bytes.length);
        in.readFully(bytes);
        sum.update(bytes);
      }
    }
    return new Fingerprint(length, (int) sum.getValue());
  }

  /** Whether there is such a file, and it starts with those bytes. */
  boolean isStartOf(Path file) throws IOException {
    try {
      return equals(of(file, length));
    } catch (EOFException shorter) {
      return false;
    } catch (FileNotFoundException e) {
      if (Folders.exists(file)) {
        throw e; // This is also how a local file refuses to be read.
      }
      return false;
    }
  }
}
