package dev.pannage.fuzz;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** The rows of one stream, cut into files in the order in which they arrive. */
record Arrivals(String alias, List<List<String>> files) {
  /** Rows of this day come last, so the windows of all the others must close. */
  static final String LAST_DAY = "2021-06-15";

  private static final int SPAN_SECONDS = 20 * 60;

  /** Shortly before a midnight, and before the epoch. */
  static Instant start(Dice dice) {
    return Instant.parse(dice.either("2020-02-28T23:50:00Z", "1969-12-31T23:52:00Z"));
  }

  /** No row comes after one that is later by more than the disorder. */
  static Arrivals of(
      Dice dice, String alias, Instant start, Duration disorder, Function<Instant, String> line) {
    record Event(String line, Instant arrival) {}
    List<Event> events = new ArrayList<>();
    int span = dice.oneIn(2) ? SPAN_SECONDS : SPAN_SECONDS / 5;
    for (int left = dice.oneIn(30) ? 0 : dice.between(1, dice.oneIn(8) ? 300 : 40);
        left > 0;
        left--) {
      // Many are on the edge of a window, and many are as late as they may be.
      Instant time =
          dice.oneIn(2)
              ? start.plusSeconds(30L * dice.between(0, span / 30)).plusMillis(dice.between(-1, 1))
              : start.plusMillis(dice.between(0, span * 1000));
      int most = (int) disorder.toMillis();
      int delay = dice.oneIn(2) ? most * dice.between(0, 1) : dice.between(0, most);
      events.add(new Event(line.apply(time), time.plusMillis(delay)));
    }
    List<String> lines =
        dice.shuffled(events).stream()
            .sorted(Comparator.comparing(Event::arrival))
            .map(Event::line)
            .toList();
    List<List<String>> files = new ArrayList<>();
    for (int from = 0, to; from < lines.size(); from = to) {
      to = Math.min(lines.size(), from + dice.between(0, 1 + lines.size() / 2));
      files.add(dice.shuffled(lines.subList(from, to)));
    }
    files.add(List.of(line.apply(Instant.parse(LAST_DAY + "T12:00:00Z"))));
    return new Arrivals(alias, files);
  }

  List<String> lines() {
    return files.stream().flatMap(List::stream).toList();
  }
}
