package dev.pannage.window;

import dev.pannage.builtin.WindowShape;
import java.io.Serializable;
import java.util.List;
import org.joda.time.DateTimeZone;

/**
 * When a statement's window has all its rows: at its end, or later if they come from earlier
 * windows that reach beyond it.
 *
 * @param chains for each way in which rows arrive, the statement's shape and then the earlier ones
 */
public record Closing(List<List<WindowShape>> chains) implements Serializable {
  public WindowShape shape() {
    return chains.get(0).get(0);
  }

  /** The closing time of the window that starts there. */
  public long of(long start, DateTimeZone zone) {
    long own = shape().end(start, zone);
    long latest = own;
    for (int way = 0; way < chains.size(); way++) {
      List<WindowShape> chain = chains.get(way);
      long end = own;
      for (int i = 1; i < chain.size(); i++) {
        WindowShape earlier = chain.get(i);
        end = Math.max(end, earlier.end(earlier.latestStart(end - 1, zone), zone));
      }
      latest = Math.max(latest, end);
    }
    return latest;
  }
}
