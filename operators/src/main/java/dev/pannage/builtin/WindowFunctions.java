package dev.pannage.builtin;

import static java.util.Objects.requireNonNull;

import dev.pannage.cast.Dates;
import dev.pannage.data.Bag;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.Text;
import dev.pannage.data.Values;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.util.List;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** TUMBLE and HOP. A site keeps its last result, which most of the following rows share. */
public final class WindowFunctions {
  /** Beyond this, the end of a window might not be a datetime. */
  private static final long MAX_MILLIS = 1L << 62;

  private WindowFunctions() {}

  public static @Nullable DateTime tumble(DateTime time, Text duration, Site site) {
    Windows windows = site.state(Windows.class, Windows::new);
    return windows.moveTo(time, duration, duration) ? windows.latest : null;
  }

  public static @Nullable Bag hop(DateTime time, Text size, Text slide, Site site) {
    Windows windows = site.state(Windows.class, Windows::new);
    return windows.moveTo(time, size, slide) ? windows.all() : null;
  }

  /** The windows that hold every time from {@code from} up to {@code to}. */
  private static final class Windows {
    private final Site site;
    private final DateTimeZone zone;
    private Text first = Text.of("");
    private Text second = first;
    private @Nullable WindowShape shape;
    private long from;
    private long to;
    private long earliestStart;
    private DateTime latest;
    private @Nullable Bag all;

    Windows(Site site) {
      this.site = site;
      zone = Dates.zone(site);
      latest = new DateTime(0, zone);
    }

    boolean moveTo(DateTime time, Text size, Text slide) {
      if (shape == null || !first.sameBytes(size) || !second.sameBytes(slide)) {
        shape = WindowShape.parse(List.of(size.toString(), slide.toString()));
        first = (Text) Values.retain(size);
        second = (Text) Values.retain(slide);
        to = from;
      }
      long millis = time.getMillis();
      if (millis < from || millis >= to) {
        if (millis < -MAX_MILLIS || millis > MAX_MILLIS) {
          site.warn(Warning.BAD_ARGUMENT, time);
          return false;
        }
        find(millis, shape);
      }
      return true;
    }

    private void find(long millis, WindowShape windows) {
      from = windows.latestStart(millis, zone);
      to = windows.slide().after(from, zone);
      latest = latest.withMillis(from);
      earliestStart = to;
      all = null;
      for (long start = from; ; start = windows.latestStart(start - 1, zone)) {
        long end = windows.end(start, zone);
        if (end <= millis) {
          from = Math.max(from, end);
          return;
        }
        to = Math.min(to, end);
        earliestStart = start;
      }
    }

    Bag all() {
      if (all == null) {
        BagBuilder starts = site.bag();
        WindowLength slide = requireNonNull(shape).slide();
        for (long at = earliestStart; at <= latest.getMillis(); at = slide.after(at, zone)) {
          starts.addValue(latest.withMillis(at));
        }
        all = starts.build();
      }
      return all;
    }
  }
}
