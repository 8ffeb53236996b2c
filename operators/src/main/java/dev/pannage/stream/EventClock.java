package dev.pannage.stream;

/** The event time of a task's rows at some gates. */
final class EventClock {
  static final long NONE = Long.MIN_VALUE;

  final Hand present = new Hand();

  /** For the times beyond the horizon, which {@link SharedTime} believes only without others. */
  final Hand future = new Hand();

  /** The windows that close by this time take no more rows from the task. */
  long watermark = NONE;

  /** The latest time that a row with a sound clock can have by now. */
  long horizon = Long.MAX_VALUE;

  /** The latest of some times. */
  static final class Hand {
    private long unreported = NONE;
    private long reported = NONE;

    private long latest() {
      return Math.max(reported, unreported);
    }

    long takeFresh() {
      long taken = unreported;
      reported = latest();
      unreported = NONE;
      return taken;
    }
  }

  /** Returns false for a time that is far ahead of both the wall clock and the stream. */
  boolean see(long time) {
    Hand hand = time > horizon || watermark > horizon ? future : present;
    hand.unreported = Math.max(hand.unreported, time);
    return hand == present || livesInTheFuture();
  }

  /** The time that a restart goes on from. */
  long latest() {
    return livesInTheFuture() ? future.latest() : Math.max(present.latest(), watermark);
  }

  private boolean livesInTheFuture() {
    return watermark > horizon || (watermark == NONE && present.latest() == NONE);
  }
}
