package dev.pannage.stream;

import dev.pannage.site.Warning;
import java.util.BitSet;
import java.util.List;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** Lets the rows of open windows pass, and counts the others. */
final class Gate {
  final GateSpec spec;
  final EventClock clock;
  final Loss late = new Loss(Warning.LATE_ROW);
  final Loss timeless = new Loss(Warning.NO_TIME);

  /** Why the last row was refused. */
  Loss refusal = late;

  private final DateTimeZone zone;
  private long start = Long.MIN_VALUE;
  private long closing;

  /** The rows that were refused for one reason. */
  static final class Loss {
    final Warning warning;

    /** The places of such rows in the current chunk, so that each counts once. */
    final BitSet places = new BitSet();

    long count;
    String example = "";

    Loss(Warning warning) {
      this.warning = warning;
    }
  }

  Gate(GateSpec spec, EventClock clock, DateTimeZone zone) {
    this.spec = spec;
    this.clock = clock;
    this.zone = zone;
  }

  List<Loss> losses() {
    return List.of(late, timeless);
  }

  long closing(DateTime window) {
    if (window.getMillis() != start) {
      start = window.getMillis();
      closing = spec.closing().of(start, zone);
    }
    return closing;
  }

  boolean admits(@Nullable DateTime window) {
    if (window != null && closing(window) > clock.watermark) {
      return true;
    }
    refusal = window == null ? timeless : late;
    return false;
  }
}
