package dev.pannage.cast;

import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;
import org.joda.time.format.DateTimeFormatter;
import org.joda.time.format.ISODateTimeFormat;
import org.jspecify.annotations.Nullable;

/** Pig's reading of dates, in the job's time zone. */
public final class Dates {
  private static final DateTimeFormatter ISO =
      ISODateTimeFormat.dateOptionalTimeParser().withOffsetParsed();
  private static final int DATE_LENGTH = "2000-01-31".length();

  private static final int SECONDS_LENGTH = "2000-01-31T23:59:59".length();
  private static final int MAX_USUAL_YEAR = 9999;
  private static final String FULL_FORM = "0000-00-00T00:00:00.000";
  private static final String OFFSET_FORM = "00:00";

  private Dates() {}

  public static DateTimeZone zone(Site site) {
    return site.workspace().zone();
  }

  /**
   * Reads the usual forms of ISO 8601 from their bytes: a date, perhaps with a time, milliseconds
   * and a zone. Gives null for any other text, which is left to {@link #parseIso}.
   */
  public static @Nullable DateTime plainIso(byte[] bytes, int start, int end, Site site) {
    int length = end - start;
    boolean hasMillis = length >= FULL_FORM.length() && bytes[start + SECONDS_LENGTH] == '.';
    int zoneAt =
        start + (length == DATE_LENGTH ? length : hasMillis ? FULL_FORM.length() : SECONDS_LENGTH);
    if (zoneAt > end || !hasForm(bytes, start, zoneAt, FULL_FORM)) {
      return null;
    }
    try {
      DateTimeZone zone = zoneAt == end ? zone(site) : plainOffset(bytes, zoneAt, end);
      if (zone == null) {
        return null;
      }
      return new DateTime(
          number(bytes, start, 4, zoneAt),
          number(bytes, start + 5, 2, zoneAt),
          number(bytes, start + 8, 2, zoneAt),
          number(bytes, start + 11, 2, zoneAt),
          number(bytes, start + 14, 2, zoneAt),
          number(bytes, start + 17, 2, zoneAt),
          number(bytes, start + 20, 3, zoneAt),
          zone);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private static @Nullable DateTimeZone plainOffset(byte[] bytes, int start, int end) {
    if (end - start == 1 && bytes[start] == 'Z') {
      return DateTimeZone.UTC;
    }
    int sign = bytes[start] == '+' ? 1 : bytes[start] == '-' ? -1 : 0;
    if (sign == 0
        || end - start != 1 + OFFSET_FORM.length()
        || !hasForm(bytes, start + 1, end, OFFSET_FORM)) {
      return null;
    }
    DateTimeZone east =
        DateTimeZone.forOffsetHoursMinutes(
            number(bytes, start + 1, 2, end), number(bytes, start + 4, 2, end));
    return sign > 0 ? east : DateTimeZone.forOffsetMillis(-east.getOffset(0));
  }

  /** In a form, 0 stands for a digit, and T also for a space. */
  private static boolean hasForm(byte[] bytes, int start, int end, String form) {
    for (int at = start; at < end; at++) {
      char wanted = form.charAt(at - start);
      byte given = bytes[at];
      if (wanted == '0'
          ? given < '0' || given > '9'
          : given != wanted && !(wanted == 'T' && given == ' ')) {
        return false;
      }
    }
    return true;
  }

  /** A field that would start beyond the end is 0. */
  private static int number(byte[] bytes, int start, int digits, int end) {
    return start < end ? (int) Numbers.plainLong(bytes, start, start + digits) : 0;
  }

  /** Reads ISO 8601, where a space may stand for the T. Throws if the text is something else. */
  public static DateTime parseIso(String text, Site site) {
    boolean spaced = text.length() > DATE_LENGTH && text.charAt(DATE_LENGTH) == ' ';
    String iso =
        spaced ? text.substring(0, DATE_LENGTH) + 'T' + text.substring(DATE_LENGTH + 1) : text;
    // A parsed offset wins; otherwise the zone of the chronology applies.
    DateTime time = ISO.withChronology(ISOChronology.getInstance(zone(site))).parseDateTime(iso);
    if (time.getYear() > MAX_USUAL_YEAR && text.indexOf('-') < 0) {
      site.warn(Warning.NUMBER_AS_YEAR, text);
    }
    return time;
  }
}
