package dev.pannage.watch;

import java.io.IOException;

/**
 * A file of which something has been handed to the tasks.
 *
 * @param taken all that has been handed out
 * @param missingSince when a listing first lacked it; {@link #PRESENT} if the last one had it
 */
record KnownFile(Listed seen, long identity, Fingerprint taken, long missingSince) {
  static final long PRESENT = 0;

  boolean isMissing() {
    return missingSince != PRESENT;
  }

  KnownFile missing(long now) {
    return isMissing() ? this : new KnownFile(seen, identity, taken, now);
  }

  /** Whether the listing shows nothing that is left to take. */
  boolean isDone(Listed file) {
    return seen.equals(file) && taken.length() == file.size();
  }

  /** Whether a file with its identity is this one. An inode is used again after a removal. */
  boolean continuesAs(Listed file) throws IOException {
    boolean hasGrown = !isMissing() && file.size() > taken.length();
    return (hasGrown || file.modified() == seen.modified()) && taken.isStartOf(file.path());
  }
}
