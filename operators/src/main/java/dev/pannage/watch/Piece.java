package dev.pannage.watch;

import dev.pannage.site.Warning;
import java.util.Collection;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A range of a file, as {@link FileFormat#open} takes it.
 *
 * @param content tells whether the path still leads to the same file
 * @param since the first round in which some of it was seen, whose mark has to wait for it
 * @param round that in which it was ready
 * @param notice what to tell the user before it is read
 */
record Piece(
    Path path,
    long identity,
    Fingerprint content,
    long from,
    long to,
    long since,
    long round,
    @Nullable Warning notice) {
  /** Larger files are shared among the tasks, and smaller ones travel together. */
  static final long USUAL_BYTES = 16 << 20;

  long bytes() {
    return Math.max(0, Math.min(to, content.length()) - from);
  }

  /** What is left once it has been read up to a position. */
  Piece restFrom(long position) {
    return new Piece(path, identity, content, position, to, since, round, null);
  }

  /** The last round, up to the given one, that none of the pieces holds back. */
  static long lastRoundWithout(Collection<Piece> pieces, long most) {
    long round = most;
    for (Piece piece : pieces) {
      round = Math.min(round, piece.since - 1);
    }
    return round;
  }
}
