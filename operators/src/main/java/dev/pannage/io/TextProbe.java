package dev.pannage.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.flink.core.fs.Path;

/** Looks at the start of a text file again, for a task that has seen only a part of it. */
final class TextProbe {
  /** How much of a file it is worth reading to number one line. */
  private static final long MAX_PLAIN_BYTES = 64 << 20;

  private static final long MAX_COMPRESSED_BYTES = 8 << 20;

  private TextProbe() {}

  /** The line that starts at the offset, by its number or, far into a file, by its first byte. */
  static String describeLine(Path file, long offset) {
    Compression compression = Compression.of(file);
    if (offset > (compression == Compression.NONE ? MAX_PLAIN_BYTES : MAX_COMPRESSED_BYTES)) {
      return "byte " + (offset + 1);
    }
    try (InputStream stored = file.getFileSystem().open(file);
        InputStream in = compression.decompress(stored)) {
      byte[] bytes = new byte[64 << 10];
      long line = 1;
      byte before = 0;
      int size;
      for (long left = offset;
          (size = in.readNBytes(bytes, 0, (int) Math.min(left, bytes.length))) > 0;
          left -= size) {
        for (int at = 0; at < size; before = bytes[at++]) {
          line += bytes[at] == '\r' || (bytes[at] == '\n' && before != '\r') ? 1 : 0;
        }
      }
      return "line " + line;
    } catch (IOException e) {
      throw Folders.failure("read", file, e);
    }
  }

  /** The first line that is not blank, without its line end; empty if there is none. */
  static byte[] firstLine(Path file) {
    Chunk chunk = new Chunk();
    try (ChunkReader lines =
        new LineFormat(TextInput.Prefix.NONE, 4096).open(file, 0, FileFormat.TO_THE_END)) {
      while (lines.read(chunk)) {
        for (int start = 0, end; start < chunk.size; start = end + 1) {
          end = Lines.end(chunk.bytes, start);
          if (!Lines.isBlank(chunk.bytes, start, end)) {
            return Arrays.copyOfRange(chunk.bytes, start, end);
          }
        }
      }
      return new byte[0];
    } catch (IOException e) {
      throw Folders.failure("read", file, e);
    }
  }
}
