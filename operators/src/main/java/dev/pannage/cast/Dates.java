package dev.pannage.cast;

import dev.pannage.site.Site;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;
import org.joda.time.format.DateTimeFormatter;
import org.joda.time.format.ISODateTimeFormat;

/** Pig's reading of dates, in the job's time zone. */
public final class Dates {
  private static final DateTimeFormatter ISO =
      ISODateTimeFormat.dateOptionalTimeParser().withOffsetParsed();
  private static final int DATE_LENGTH = "2000-01-31".length();

  private Dates() {}

  public static DateTimeZone zone(Site site) {
    return DateTimeZone.forID(site.workspace().clock().zoneId());
  }

  /** Reads ISO 8601, where a space may stand for the T. Throws if the text is something else. */
  public static DateTime parseIso(String text, Site site) {
    boolean spaced = text.length() > DATE_LENGTH && text.charAt(DATE_LENGTH) == ' ';
    String iso =
        spaced ? text.substring(0, DATE_LENGTH) + 'T' + text.substring(DATE_LENGTH + 1) : text;
    // A parsed offset wins; otherwise the zone of the chronology applies.
    return ISO.withChronology(ISOChronology.getInstance(zone(site))).parseDateTime(iso);
  }
}
