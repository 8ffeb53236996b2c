package dev.pannage.io;

import dev.pannage.site.CurrentLine;
import dev.pannage.site.Site;
import java.util.function.IntSupplier;
import org.apache.flink.core.fs.Path;

/** Knows which line a scanner is at, without any work for the lines that nobody asks about. */
public class LinePlace implements CurrentLine {
  final Site site;
  final IntSupplier lineStart;
  Chunk chunk = new Chunk();

  /** {@code lineStart} gives the position of the scanner's line in its chunk. */
  public LinePlace(Site site, IntSupplier lineStart) {
    this.site = site;
    this.lineStart = lineStart;
  }

  public void point(Chunk next) {
    chunk = next;
    site.workspace().reading(next.path, this);
  }

  /** Where the scanner's line starts in its chunk. */
  public final int position() {
    return lineStart.getAsInt();
  }

  /** The first line of the chunk's file that is not blank. */
  public final byte[] firstLineOfFile() {
    return chunk.file == null ? new byte[0] : TextProbe.firstLine(chunk.file);
  }

  @Override
  public final String describe() {
    return describe(lineStart.getAsInt());
  }

  /** The line that starts at a position of the chunk, as {@link #describe()} gives it. */
  final String describe(int position) {
    Path file = chunk.file;
    return file == null || chunk.offset == Chunk.UNKNOWN_OFFSET
        ? ""
        : ", " + TextProbe.describeLine(file, chunk.offset + position - chunk.start);
  }

  @Override
  public boolean isReportedAsHeader() {
    return false;
  }
}
