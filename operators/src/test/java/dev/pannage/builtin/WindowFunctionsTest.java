package dev.pannage.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.data.Bag;
import dev.pannage.data.SpillSpace;
import dev.pannage.data.Text;
import dev.pannage.site.Clock;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** TUMBLE and HOP against their definition, around the days on which clocks change. */
class WindowFunctionsTest {
  private static Site site(String zone) {
    return new Site(
        new Location("", ""), List.of(), new Workspace(SpillSpace.unused(), new Clock(zone, 0), 0));
  }

  @ParameterizedTest
  @CsvSource({
    "UTC, 1969-12-31T23:59:59.999Z, PT1M, 1969-12-31T23:59:00.000Z",
    "UTC, 2021-03-28T10:00:00.749+02:00, PT0.25S, 2021-03-28T08:00:00.500Z",
    "Asia/Kolkata, 2021-03-28T10:10:00Z, PT1H, 2021-03-28T15:00:00.000+05:30",
    "Europe/Paris, 2021-03-28T21:59:00Z, P1D, 2021-03-28T00:00:00.000+01:00",
    "Europe/Paris, 2021-03-28T22:00:00Z, P1D, 2021-03-29T00:00:00.000+02:00",
    "Europe/Paris, 2021-10-31T01:30:00Z, PT1H, 2021-10-31T02:00:00.000+01:00",
    "America/Sao_Paulo, 2018-11-04T12:00:00Z, P1D, 2018-11-04T01:00:00.000-02:00",
    "UTC, 2021-03-28T23:00:00Z, P1W, 2021-03-22T00:00:00.000Z",
    "UTC, 2020-02-29T23:00:00Z, P1M, 2020-02-01T00:00:00.000Z",
    "UTC, 1969-08-20T00:00:00Z, P3M, 1969-07-01T00:00:00.000Z",
    "America/New_York, 2021-01-01T02:00:00Z, P1Y, 2020-01-01T00:00:00.000-05:00",
  })
  void tumbleGivesTheStartInTheJobsZone(String zone, String time, String duration, String start) {
    assertThat(WindowFunctions.tumble(DateTime.parse(time), Text.of(duration), site(zone)))
        .hasToString(start);
  }

  @ParameterizedTest
  @CsvSource({"PT5M, PT2M", "PT1H, P1D", "P3D, P1D", "P1M, P1D", "P1M, P1W", "P1Y, P3M"})
  void hopGivesEveryWindowThatHoldsTheTime(String first, String second) {
    DateTimeZone zone = DateTimeZone.forID("America/Sao_Paulo");
    WindowShape shape = WindowShape.parse(List.of(first, second));
    long slide = (long) shape.slide().usualMillis();
    Site site = site(zone.getID());
    Random random = new Random(3);
    long time = DateTime.parse("2018-11-03T00:00Z").getMillis();
    for (int row = 0; row < 500; row++, time += random.nextLong(-slide / 3, slide / 2)) {
      List<Long> expected = new ArrayList<>();
      long start = shape.latestStart(time - 2 * (long) shape.size().usualMillis(), zone);
      for (; start <= time; start = shape.slide().after(start, zone)) {
        if (shape.end(start, zone) > time) {
          expected.add(start);
        }
      }
      Bag starts = WindowFunctions.hop(new DateTime(time), Text.of(first), Text.of(second), site);
      List<Long> found = new ArrayList<>();
      for (Bag.Cursor each = starts.cursor(); each.next(); ) {
        found.add(((DateTime) each.readValue()).getMillis());
      }
      assertThat(found).isNotEmpty().isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "1 min | '1 min' is no ISO 8601 duration, such as 'PT30S', 'PT5M', 'PT1H' or 'P1D'",
        "PT0S | 'PT0S' is not between a millisecond and 10,000 years",
        "PT-1M | 'PT-1M' is not between a millisecond and 10,000 years",
        "P99999Y | 'P99999Y' is not between a millisecond and 10,000 years",
        "P1DT1H | 'P1DT1H' mixes months, days and hours; use one of them, as in 'PT36H'",
        "P1M,PT1H | a window of months must slide by days or by months",
        "P2D,PT1S | a row would be in more than 100,000 windows",
      })
  void aBadDurationSaysWhatIsWrong(String durations, String message) {
    assertThatThrownBy(() -> WindowShape.parse(List.of(durations.split(",")))).hasMessage(message);
  }
}
