package dev.pannage.builtin;

import java.util.concurrent.TimeUnit;
import org.joda.time.DateTime;
import org.joda.time.DateTimeConstants;
import org.joda.time.Months;
import org.joda.time.Years;

/** The fields of a datetime, in its own time zone, and the distance between two. */
public final class DateFields {
  private DateFields() {}

  @Builtin(name = "GetYear", parameters = "time", output = Output.NUMBERED, doc = "The year.")
  public static int year(DateTime time) {
    return time.getYear();
  }

  @Builtin(
      name = "GetMonth",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The month, from 1 to 12.")
  public static int month(DateTime time) {
    return time.getMonthOfYear();
  }

  @Builtin(
      name = "GetDay",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The day of the month, from 1.")
  public static int day(DateTime time) {
    return time.getDayOfMonth();
  }

  @Builtin(
      name = "GetHour",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The hour, from 0 to 23.")
  public static int hour(DateTime time) {
    return time.getHourOfDay();
  }

  @Builtin(
      name = "GetMinute",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The minute of the hour.")
  public static int minute(DateTime time) {
    return time.getMinuteOfHour();
  }

  @Builtin(
      name = "GetSecond",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The second of the minute.")
  public static int second(DateTime time) {
    return time.getSecondOfMinute();
  }

  @Builtin(
      name = "GetMilliSecond",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The millisecond of the second.")
  public static int milliSecond(DateTime time) {
    return time.getMillisOfSecond();
  }

  @Builtin(
      name = "GetWeek",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The ISO week, from 1 to 53.")
  public static int week(DateTime time) {
    return time.getWeekOfWeekyear();
  }

  @Builtin(
      name = "GetWeekYear",
      parameters = "time",
      output = Output.NUMBERED,
      doc = "The year that the ISO week belongs to.")
  public static int weekYear(DateTime time) {
    return time.getWeekyear();
  }

  @Builtin(
      name = "YearsBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The whole calendar years from start to end.")
  public static long yearsBetween(DateTime end, DateTime start) {
    return Years.yearsBetween(start, end).getYears();
  }

  @Builtin(
      name = "MonthsBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The whole calendar months from start to end.")
  public static long monthsBetween(DateTime end, DateTime start) {
    return Months.monthsBetween(start, end).getMonths();
  }

  @Builtin(
      name = "WeeksBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The whole weeks of 168 hours from start to end.")
  public static long weeksBetween(DateTime end, DateTime start) {
    return daysBetween(end, start) / DateTimeConstants.DAYS_PER_WEEK;
  }

  @Builtin(
      name = "DaysBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The whole days of 24 hours from start to end.")
  public static long daysBetween(DateTime end, DateTime start) {
    return TimeUnit.MILLISECONDS.toDays(milliSecondsBetween(end, start));
  }

  @Builtin(
      name = "HoursBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The whole hours from start to end.")
  public static long hoursBetween(DateTime end, DateTime start) {
    return TimeUnit.MILLISECONDS.toHours(milliSecondsBetween(end, start));
  }

  @Builtin(
      name = "MinutesBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The whole minutes from start to end.")
  public static long minutesBetween(DateTime end, DateTime start) {
    return TimeUnit.MILLISECONDS.toMinutes(milliSecondsBetween(end, start));
  }

  @Builtin(
      name = "SecondsBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The whole seconds from start to end.")
  public static long secondsBetween(DateTime end, DateTime start) {
    return TimeUnit.MILLISECONDS.toSeconds(milliSecondsBetween(end, start));
  }

  @Builtin(
      name = "MilliSecondsBetween",
      parameters = "end, start",
      output = Output.NUMBERED,
      doc = "The milliseconds from start to end.")
  public static long milliSecondsBetween(DateTime end, DateTime start) {
    return end.getMillis() - start.getMillis();
  }
}
