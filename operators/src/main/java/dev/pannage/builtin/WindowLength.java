package dev.pannage.builtin;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDate;
import org.joda.time.Period;

/**
 * A duration that cuts time into pieces. Days and months follow a zone's calendar. Anything shorter
 * is exact, and counts from midnight of the zone's standard time.
 */
public record WindowLength(Unit unit, long count) implements Serializable {
  private static final long DAY = 86_400_000;
  private static final long MEAN_MONTH = 2_629_746_000L;
  private static final long LONGEST = 12 * 10_000 * MEAN_MONTH;
  private static final int WEEK = 7;

  /** 1970 began on a Thursday. */
  private static final int FIRST_MONDAY = 4;

  /** The moment whose standard time counts, since exact windows cannot move when a zone does. */
  private static final long START_OF_2024 = 1_704_067_200_000L;

  public enum Unit {
    MILLIS,
    DAYS,
    MONTHS
  }

  /** Throws an {@link IllegalArgumentException} that says what is wrong with the text. */
  static WindowLength parse(String text) {
    Period period;
    try {
      period = Period.parse(text);
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw refusal(text, "is no ISO 8601 duration, such as 'PT30S', 'PT5M', 'PT1H' or 'P1D'");
    }
    long seconds = 3600L * period.getHours() + 60L * period.getMinutes() + period.getSeconds();
    List<WindowLength> parts =
        Stream.of(
                new WindowLength(Unit.MILLIS, 1000 * seconds + period.getMillis()),
                new WindowLength(Unit.DAYS, (long) WEEK * period.getWeeks() + period.getDays()),
                new WindowLength(Unit.MONTHS, 12L * period.getYears() + period.getMonths()))
            .filter(part -> part.count != 0)
            .toList();
    if (parts.size() > 1) {
      throw refusal(text, "mixes months, days and hours; use one of them, as in 'PT36H'");
    }
    if (parts.isEmpty() || parts.get(0).count < 0 || parts.get(0).usualMillis() > LONGEST) {
      throw refusal(text, "is not between a millisecond and 10,000 years");
    }
    return parts.get(0);
  }

  private static IllegalArgumentException refusal(String text, String why) {
    return new IllegalArgumentException("'" + text + "' " + why);
  }

  public double usualMillis() {
    return (double) count * (unit == Unit.MILLIS ? 1 : unit == Unit.DAYS ? DAY : MEAN_MONTH);
  }

  /** The same days, of 24 hours each. */
  WindowLength exactDays() {
    return new WindowLength(Unit.MILLIS, count * DAY);
  }

  /** The start of the piece that holds the time. */
  long floor(long time, DateTimeZone zone) {
    if (unit == Unit.MILLIS) {
      return time - Math.floorMod(time + zone.getStandardOffset(START_OF_2024), count);
    }
    LocalDate date = new LocalDate(time, zone);
    if (unit == Unit.MONTHS) {
      long month = 12L * (date.getYear() - 1970) + date.getMonthOfYear() - 1;
      return start(date.withDayOfMonth(1).minusMonths(Math.floorMod(month, (int) count)), zone);
    }
    long day = Math.floorDiv(zone.convertUTCToLocal(time), DAY);
    int origin = count % WEEK == 0 ? FIRST_MONDAY : 0;
    return start(date.minusDays(Math.floorMod(day - origin, (int) count)), zone);
  }

  /** The end of a piece that starts there. */
  long after(long start, DateTimeZone zone) {
    return switch (unit) {
      case MILLIS -> start + count;
      case DAYS -> start(new LocalDate(start, zone).plusDays((int) count), zone);
      case MONTHS -> start(new LocalDate(start, zone).plusMonths((int) count), zone);
    };
  }

  private static long start(LocalDate date, DateTimeZone zone) {
    return date.toDateTimeAtStartOfDay(zone).getMillis();
  }

  @Override
  public String toString() {
    return switch (unit) {
      case MILLIS -> java.time.Duration.ofMillis(count).toString();
      case DAYS -> "P" + count + "D";
      case MONTHS -> "P" + count + "M";
    };
  }
}
