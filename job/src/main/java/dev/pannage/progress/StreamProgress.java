package dev.pannage.progress;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Shows the rows and the pace of a stream, which has no end to measure against. */
public final class StreamProgress implements AutoCloseable {
  /** Counts come in steps, so the pace is taken over several readings. */
  private static final int READINGS = 5;

  private record Count(Instant at, long rows) {}

  private final StatusLine line;
  private final Deque<Count> recent = new ArrayDeque<>();

  public StreamProgress(StatusLine line) {
    this.line = line;
    line.open();
  }

  /** The rows are those since the start of the run. */
  public void show(Instant now, long read, long written, long late, @Nullable Instant checkpoint) {
    recent.addLast(new Count(now, read));
    Count first = recent.size() > READINGS ? recent.removeFirst() : recent.getFirst();
    long millis = Math.max(1, Duration.between(first.at, now).toMillis());
    StringJoiner text =
        new StringJoiner("  ")
            .add("streaming")
            .add(Reading.count(read) + " rows in")
            .add(Reading.count(Math.max(0, read - first.rows) * 1000 / millis) + "/s")
            .add(Reading.count(written) + " out");
    if (late > 0) {
      text.add(Reading.count(late) + " late");
    }
    text.add(
        checkpoint == null
            ? "no checkpoint yet"
            : "checkpoint "
                + Reading.time(Math.max(0, Duration.between(checkpoint, now).toSeconds()))
                + " ago");
    line.show(text.toString());
  }

  @Override
  public void close() {
    line.close();
  }
}
