package dev.pannage.stream;

import org.joda.time.DateTime;

/** The event time of a task's rows at some gates. */
final class EventClock {
  static final long NONE = Long.MIN_VALUE;

  /** The latest time that has not been reported yet. */
  long fresh = NONE;

  /** The latest time of all that have. */
  long latest = NONE;

  /** The windows that close by this time take no more rows from the task. */
  long watermark = NONE;

  void see(DateTime time) {
    fresh = Math.max(fresh, time.getMillis());
  }

  long takeFresh() {
    long taken = fresh;
    latest = Math.max(latest, taken);
    fresh = NONE;
    return taken;
  }
}
