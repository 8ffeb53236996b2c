package dev.pannage.watch;

import dev.pannage.data.DataException;
import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import dev.pannage.io.Compression;
import dev.pannage.io.FileFormat;
import dev.pannage.io.Lines;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;

/** Judges how much of a file can be read, although someone may still be writing it. */
record Ripeness(FileFormat format, long settleMillis) {
  /** What tools call a file until they have written all of it. */
  private static final Pattern DRAFT =
      Pattern.compile("\\.(tmp|part|partial|crdownload|filepart|_COPYING_)$");

  /** A program's output leaves it in pages, and a slow program can take long over the next one. */
  private static final int PAGE_BYTES = 4096;

  private static final int PATIENCE_AFTER_PAGE = 40;

  /** Reading this much of a file's end shows whether it is cut short. */
  private static final int TRIAL_BYTES = 1 << 20;

  /** Whether the file can be read while it grows. */
  boolean canFollow(Path file) {
    return format.isText() && Compression.of(file) == Compression.NONE;
  }

  /** How long a file that looks unfinished must be quiet before it is taken as it is. */
  long patience(Listed file) {
    return file.size() % PAGE_BYTES == 0 ? PATIENCE_AFTER_PAGE * settleMillis : settleMillis;
  }

  /** Whether the file is a draft, or one that is read in one go, so that looking at it can wait. */
  boolean needsQuiet(Path file) {
    return isDraft(file) || !canFollow(file);
  }

  private static boolean isDraft(Path file) {
    return DRAFT.matcher(file.getName()).find();
  }

  /** The end of what looks finished after the position; that position if nothing does. */
  long finishedEnd(Listed file, long from) throws IOException {
    Path path = file.path();
    if (isDraft(path)) {
      return from;
    }
    boolean splits = format.isSplittable(path);
    if (!canFollow(path)) {
      boolean isWhole =
          splits
              ? reads(path, Math.max(0, file.size() - TRIAL_BYTES), file.size())
              : reads(path, 0, FileFormat.TO_THE_END);
      return isWhole ? file.size() : from;
    }
    long end = endOfLines(path, from, file.size());
    return splits || end == from || reads(path, from, end) ? end : from;
  }

  private boolean reads(Path file, long from, long to) {
    Chunk chunk = new Chunk();
    try (ChunkReader reader = format.open(file, from, to)) {
      while (reader.read(chunk.emptied())) {
        // Only a failure matters.
      }
      return true;
    } catch (IOException | DataException unfinished) {
      return false; // If it stays so, a task will meet the same failure and report it.
    }
  }

  /** Where the last line end of a range is over; the range's start if it has none. */
  static long endOfLines(Path file, long from, long to) throws IOException {
    try (FSDataInputStream stored = file.getFileSystem().open(file)) {
      byte[] bytes = new byte[PAGE_BYTES];
      for (long end = to; end > from; end -= bytes.length) {
        int count = (int) Math.min(bytes.length, end - from);
        stored.seek(end - count);
        new DataInputStream(stored).readFully(bytes, 0, count);
        for (int at = count; at > 0; at--) {
          if (Lines.isEnd(bytes[at - 1])) {
            return end - count + at;
          }
        }
      }
      return from;
    }
  }

  /** Whether the position is inside a line, with no line end on either side. */
  static boolean cutsLine(Path file, long position) throws IOException {
    return endOfLines(file, position - 1, position + 1) < position;
  }
}
