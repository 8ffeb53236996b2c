package dev.pannage.cast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.data.SpillSpace;
import dev.pannage.data.Text;
import dev.pannage.site.Clock;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.joda.time.DateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  private static final String[] ZONES = {
    "", "", "Z", "+05:30", "-00:45", "-08:00", "+25:00", "+01:60", "+0100", "4", "z"
  };

  private final Random random = new Random(4);

  @ParameterizedTest
  @ValueSource(strings = {"UTC", "America/New_York", "Europe/Berlin"})
  void plainDatesAreWhatJodaReads(String zone) {
    Site site =
        new Site(
            new Location("", ""),
            List.of(),
            new Workspace(SpillSpace.unused(), new Clock(zone, 0), 0));
    int plain = 0;
    for (int i = 0; i < 30_000; i++) {
      String text = text();
      Text bytes = Text.of("1" + text);
      DateTime read = Dates.plainIso(bytes.bytes, 1, bytes.end, site);
      if (read != null) {
        assertThat(read).as(text).isEqualTo(Dates.parseIso(text, site));
        plain++;
      }
    }
    assertThat(plain).isGreaterThan(3_000);
  }

  /** Mostly in the small hours, when clocks change. */
  private String text() {
    String full =
        String.format(
            Locale.ROOT,
            "2021-%02d-%02d%s%02d:%02d:%02d.%03d",
            random.nextInt(14),
            random.nextInt(33),
            random.nextBoolean() ? "T" : " ",
            random.nextInt(random.nextBoolean() ? 4 : 26),
            random.nextInt(62),
            random.nextInt(62),
            random.nextInt(1000));
    int[] lengths = {10, 19, 23, random.nextInt(24)};
    return full.substring(0, lengths[random.nextInt(lengths.length)])
        + ZONES[random.nextInt(ZONES.length)];
  }
}
