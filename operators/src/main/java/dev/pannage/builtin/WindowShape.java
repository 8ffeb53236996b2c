package dev.pannage.builtin;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import org.joda.time.DateTimeZone;

/** Windows of one size, of which one starts after each slide. */
public record WindowShape(WindowLength size, WindowLength slide) implements Serializable {
  private static final int MAX_OVERLAP = 100_000;

  /**
   * Takes one duration, or a size and a slide in either order.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static WindowShape parse(List<String> durations) {
    List<WindowLength> lengths =
        durations.stream()
            .map(WindowLength::parse)
            .sorted(Comparator.comparingDouble(WindowLength::usualMillis))
            .toList();
    WindowLength slide = lengths.get(0);
    WindowLength size = lengths.get(lengths.size() - 1);
    if (size.usualMillis() > MAX_OVERLAP * slide.usualMillis()) {
      throw new IllegalArgumentException("a row would be in more than 100,000 windows");
    }
    if (slide.unit() != WindowLength.Unit.MILLIS || size.unit() == WindowLength.Unit.MILLIS) {
      return new WindowShape(size, slide);
    }
    if (size.unit() == WindowLength.Unit.MONTHS) {
      throw new IllegalArgumentException("a window of months must slide by days or by months");
    }
    return new WindowShape(size.exactDays(), slide);
  }

  /** The start of the last window that starts no later than the time. */
  public long latestStart(long time, DateTimeZone zone) {
    return slide.floor(time, zone);
  }

  /** The first moment after the window that starts there. */
  public long end(long start, DateTimeZone zone) {
    return size.after(start, zone);
  }

  @Override
  public String toString() {
    return size.equals(slide) ? size.toString() : size + " every " + slide;
  }
}
