package dev.pannage.stream;

import static java.util.Objects.requireNonNull;

import dev.pannage.builtin.DateFunctions;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.site.LocatedException;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** What generated code calls on a stream. The argument of a gate's site is the gate's number. */
public final class GateCalls {
  private GateCalls() {}

  private record Post(Gates gates, Gate gate) {
    static Post of(Site site) {
      return site.state(Post.class, Post::find);
    }

    private static Post find(Site site) {
      Gates gates = Gates.of(site);
      return new Post(gates, gates.all.get(Integer.parseInt(requireNonNull(site.argument(0)))));
    }
  }

  /** Where the LOAD's current row is in its chunk. */
  public static int place(Site site) {
    return site.state(Gates.class, Gates::of).place.getAsInt();
  }

  /**
   * Moves the gate's clock by a row that may yet be dropped, and so may be nonsense. A time that
   * has not come yet is left to the gate itself.
   */
  public static boolean notice(@Nullable DateTime time, Site site) {
    Post post = Post.of(site);
    if (time != null && time.getMillis() <= post.gates.now) {
      post.gate.clock.see(time.getMillis());
    }
    return true;
  }

  /** Moves the gate's clock, and says whether the row has a window that is open. */
  public static boolean admit(@Nullable DateTime window, @Nullable DateTime time, Site site) {
    Gate gate = Post.of(site).gate;
    if (time != null && window != null && !gate.clock.see(time.getMillis())) {
      site.warn(Warning.FUTURE_TIME, time);
    }
    return gate.admits(window);
  }

  /** Keeps the row that was not admitted: as the LOAD read it, if it has a place there. */
  public static boolean setAside(@Nullable Integer place, @Nullable Tuple row, Site site) {
    Post post = Post.of(site);
    if (place != null) {
      post.gates.setAside(post.gate, place);
    } else {
      post.gates.setAside(post.gate, requireNonNull(row));
    }
    return false;
  }

  /** The time at which the window closes, with which its records' keys start. */
  public static long closing(DateTime window, Site site) {
    return Post.of(site).gate.closing(window);
  }

  /** Stands in a plan only while it is optimized, so that its arguments are computed there. */
  public static boolean keep() {
    return true;
  }

  // ToDate for the rows that are only noticed, which must not fail the job.

  public static @Nullable DateTime toDate(Text text, Site site) {
    try {
      return DateFunctions.toDate(text, site);
    } catch (LocatedException unreadable) {
      return null;
    }
  }

  public static @Nullable DateTime toDate(String text, Text pattern, Site site) {
    return toDate(text, pattern, null, site);
  }

  public static @Nullable DateTime toDate(
      String text, Text pattern, @Nullable Text zone, Site site) {
    try {
      return DateFunctions.toDate(text, pattern, zone, site);
    } catch (LocatedException | IllegalArgumentException unreadable) {
      return null;
    }
  }
}
