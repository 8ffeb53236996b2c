package dev.pannage.watch;

import dev.pannage.data.DataException;
import dev.pannage.io.FileFormat;
import dev.pannage.io.Folders;
import dev.pannage.site.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Compares each listing of a folder with what has been taken from it. A file is known by its
 * content, so that it is followed as it grows and when it is renamed, and its time never decides
 * whether it is new.
 */
final class Survey {
  /** How long a file that has gone is remembered, in case it comes back. */
  private static final long MEMORY_MILLIS = 60_000;

  /** How long a file that has shrunk gets to show whether it is being written again as it was. */
  private static final long REWRITE_MILLIS = 2_000;

  /**
   * The result of a round.
   *
   * @param settled the last round of which nothing is still waited for
   */
  record Findings(
      long round, List<KnownFile> files, List<Piece> pieces, long settled, boolean isLast) {}

  /** A file with bytes that cannot be taken yet. */
  private static final class Wait {
    final long round;
    final long start;
    Listed seen;
    long quietSince;
    boolean isSteady;
    boolean isExamined;
    @Nullable Warning notice;

    Wait(Listed file, long round, long now) {
      this.round = round;
      start = now;
      seen = file;
      quietSince = Math.min(now, file.modified());
    }

    void see(Listed file, long now) {
      isSteady = file.equals(seen);
      if (!isSteady) {
        seen = file;
        quietSince = now;
        isExamined = false;
      }
    }
  }

  private final WatchedFolder folder;
  private final Ripeness ripeness;
  private List<KnownFile> known;
  private Map<Path, Wait> waits = Map.of();

  Survey(WatchedFolder folder, List<KnownFile> known) {
    this.folder = folder;
    this.known = known;
    ripeness = new Ripeness(folder.format(), folder.settings().settleMillis());
  }

  Findings look(long round, long now) {
    Round next = new Round(round, now, folder.isClosed());
    next.compare(folder.list());
    known = List.copyOf(next.files);
    waits = next.stillWaiting;
    long settled = waits.values().stream().mapToLong(wait -> wait.round - 1).min().orElse(round);
    return new Findings(round, known, next.pieces, settled, next.isLast);
  }

  private final class Round {
    final Set<KnownFile> files = new LinkedHashSet<>();
    final Map<Path, Wait> stillWaiting = new HashMap<>();
    final List<Piece> pieces = new ArrayList<>();
    final boolean isLast;
    private final long number;
    private final long now;
    private final Set<KnownFile> unmatched = new LinkedHashSet<>(known);
    private final Map<Path, KnownFile> byPath = new HashMap<>();

    Round(long number, long now, boolean isLast) {
      this.number = number;
      this.now = now;
      this.isLast = isLast;
      known.stream()
          .filter(file -> !file.isMissing())
          .forEach(file -> byPath.put(file.seen().path(), file));
    }

    void compare(List<Listed> listing) {
      List<Listed> changed = new ArrayList<>();
      for (Listed file : listing) {
        KnownFile before = byPath.get(file.path());
        if (before != null && (before.isDone(file) || file.size() == 0)) {
          unmatched.remove(before);
          files.add(before);
        } else if (file.size() > 0) {
          changed.add(file);
        }
      }
      // Renames come first, so that a log which was rotated does not count as replaced.
      Map<Listed, KnownFile> same = changed.isEmpty() ? Map.of() : relativesOf(changed);
      for (Listed file : changed) {
        KnownFile relative = same.get(file);
        KnownFile before = relative != null ? relative : byPath.get(file.path());
        examine(
            file, relative != null || unmatched.remove(before) ? before : null, relative != null);
      }
      for (KnownFile gone : unmatched) {
        if (!gone.isMissing() || now - gone.missingSince() < MEMORY_MILLIS) {
          files.add(gone.missing(now));
        }
      }
    }

    private Map<Listed, KnownFile> relativesOf(List<Listed> changed) {
      Relatives relatives = new Relatives(unmatched, files);
      Map<Listed, KnownFile> same = new HashMap<>();
      for (Listed file : changed) {
        try {
          KnownFile relative = relatives.take(file);
          if (relative != null) {
            same.put(file, relative);
          }
        } catch (IOException e) {
          throw Folders.failure("read", file.path(), e);
        }
      }
      return same;
    }

    private void examine(Listed file, @Nullable KnownFile before, boolean isSame) {
      Wait wait = waits.get(file.path());
      if (wait == null) {
        wait = new Wait(file, number, now);
      } else {
        wait.see(file, now);
      }
      try {
        KnownFile after;
        if (before == null || isSame || before.taken().isStartOf(file.path())) {
          after = advance(file, before, wait);
        } else if (!isLast
            && (mayBeRewritten(file, before, wait) || !Folders.exists(file.path()))) {
          after = before;
          stillWaiting.put(file.path(), wait);
        } else {
          wait.notice = Warning.FILE_REPLACED;
          after = advance(file, null, wait);
          files.add(before.missing(now));
        }
        if (after != null) {
          files.add(after);
        }
      } catch (IOException e) {
        failUnlessChanged(file, e);
        stillWaiting.put(file.path(), wait);
        if (before != null) {
          files.add(before);
        }
      }
    }

    private boolean mayBeRewritten(Listed file, KnownFile before, Wait wait) {
      return file.size() < before.taken().length() && now - wait.start < REWRITE_MILLIS;
    }

    /** The next round sorts out a file that changed while it was looked at. */
    private static void failUnlessChanged(Listed file, IOException cause) {
      try {
        if (!file.isCurrent()) {
          return;
        }
      } catch (IOException second) {
        cause.addSuppressed(second);
      }
      throw Folders.failure("read", file.path(), cause);
    }

    /** Takes what is ready. Returns what is then known of the file, if any of it has been taken. */
    private @Nullable KnownFile advance(Listed file, @Nullable KnownFile before, Wait wait)
        throws IOException {
      Path path = file.path();
      long taken = before == null ? 0 : before.taken().length();
      if (taken > 0 && file.size() > taken && !ripeness.canFollow(path)) {
        throw new DataException(
            Folders.show(path)
                + " has grown since it was read, and only plain text can be followed; take it out of the folder, and put its new rows in a file of their own");
      }
      long end = file.size() > taken ? readyEnd(file, taken, wait) : taken;
      if (end < file.size()) {
        stillWaiting.put(path, end == taken ? wait : new Wait(file, number, now));
      }
      if (end == taken) {
        return before == null
            ? null
            : new KnownFile(file, file.identity(), before.taken(), KnownFile.PRESENT);
      }
      KnownFile after =
          new KnownFile(file, file.identity(), Fingerprint.of(path, end), KnownFile.PRESENT);
      if (taken > 0 && Ripeness.cutsLine(path, taken)) {
        wait.notice = Warning.LINE_CONTINUED;
        taken = Ripeness.endOfLines(path, 0, taken);
      }
      cut(after, taken, wait);
      return after;
    }

    private long readyEnd(Listed file, long taken, Wait wait) throws IOException {
      boolean isOld = now - wait.quietSince >= ripeness.patience(file);
      if (isLast || (isOld && wait.isSteady)) {
        return file.size();
      }
      if (wait.isExamined || (!wait.isSteady && ripeness.needsQuiet(file.path()))) {
        return taken;
      }
      long end = ripeness.finishedEnd(file, taken);
      wait.isExamined = true;
      return end;
    }

    private void cut(KnownFile file, long from, Wait wait) {
      Path path = file.seen().path();
      long end = file.taken().length();
      long count =
          folder.format().isSplittable(path) ? (end - from - 1) / Piece.USUAL_BYTES + 1 : 1;
      boolean isWhole = count == 1 && !ripeness.canFollow(path);
      Warning notice = wait.notice;
      for (long start = from; count > 0; count--, notice = null) {
        long to = isWhole ? FileFormat.TO_THE_END : start + (end - start) / count;
        pieces.add(
            new Piece(path, file.identity(), file.taken(), start, to, wait.round, number, notice));
        start = to;
      }
    }
  }
}
