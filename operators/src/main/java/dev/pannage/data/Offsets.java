package dev.pannage.data;

import org.joda.time.DateTimeZone;

/** The zones of fixed offsets. Joda-Time prints an offset to find its zone, so the last is kept. */
final class Offsets {
  /** Tasks may replace each other's, which costs only time. */
  private static volatile DateTimeZone last = DateTimeZone.UTC;

  private Offsets() {}

  static DateTimeZone zone(int offsetMillis) {
    DateTimeZone zone = offsetMillis == 0 ? DateTimeZone.UTC : last;
    if (zone.getOffset(0L) != offsetMillis) {
      zone = DateTimeZone.forOffsetMillis(offsetMillis);
      last = zone;
    }
    return zone;
  }
}
