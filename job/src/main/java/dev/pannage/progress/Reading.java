package dev.pannage.progress;

import java.util.Locale;
import java.util.StringJoiner;

/**
 * The state of a job at one moment.
 *
 * @param stage the one that is running, counted from 1
 * @param bytes how much of its input it has taken
 * @param totalBytes all its input
 * @param nanos how long it has run
 */
record Reading(
    String name,
    int stage,
    int stages,
    long bytes,
    long totalBytes,
    long rowsIn,
    long rowsOut,
    long nanos) {
  private static final int BAR = 10;
  private static final long NANOS_TO_JUDGE = 500_000_000;

  /** The name comes last, since a narrow terminal cuts the end off. */
  String render() {
    StringJoiner line = new StringJoiner("  ").add(stage + "/" + stages);
    if (bytes == 0) {
      line.add(count(rowsIn) + " rows");
    } else if (bytes >= totalBytes) {
      // A sort or a grouping does much of its work after its last row has come.
      line.add(size(totalBytes)).add(count(rowsIn) + " rows in").add(count(rowsOut) + " out");
    } else {
      double share = (double) bytes / totalBytes;
      int filled = (int) (share * BAR);
      line.add("█".repeat(filled) + "░".repeat(BAR - filled));
      line.add(size(bytes) + " of " + size(totalBytes)).add(count(rowsIn) + " rows");
      if (nanos >= NANOS_TO_JUDGE) {
        line.add(time((long) Math.ceil(nanos / 1e9 * (1 - share) / share)) + " left");
      }
    }
    return line.add(name).toString();
  }

  private static String size(long bytes) {
    return scaled(bytes, " B", " kB", " MB", " GB", " TB");
  }

  static String count(long rows) {
    return scaled(rows, "", "k", "M", "G");
  }

  private static String scaled(long amount, String... units) {
    double value = (double) amount;
    int unit = 0;
    for (; value >= 999.5 && unit < units.length - 1; unit++) {
      value /= 1000;
    }
    return String.format(Locale.ROOT, unit > 0 && value < 9.95 ? "%.1f" : "%.0f", value)
        + units[unit];
  }

  static String time(long seconds) {
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
        : String.format(
            Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
}
