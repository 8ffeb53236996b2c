package dev.pannage.streaming;

import dev.pannage.builtin.WindowShape;
import dev.pannage.plan.Column;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a value on a stream. Two values of one row are equal if they have the same form
 * in the same scope.
 *
 * @param scope null for a constant
 * @param members those of a tuple, or of each tuple of a bag; empty if they are unknown
 * @param cut for the start of a window, how it was made; for the bag of a HOP, how its starts are
 */
record Fact(int form, @Nullable Scope scope, List<Fact> members, @Nullable Cut cut) {
  /** Where values come from, and which of them have been through a window there. */
  static final class Scope {
    /** Of the rows that have not been through any. Each of their values can be an event time. */
    static final Scope RAW = new Scope(Map.of());

    final Map<Integer, Timing> known;

    Scope(Map<Integer, Timing> known) {
      this.known = known;
    }

    static Scope empty() {
      return new Scope(new HashMap<>());
    }
  }

  /**
   * A call of TUMBLE or HOP.
   *
   * @param clock a column that holds its time, while there is one
   */
  record Cut(WindowShape shape, Fact time, @Nullable Column clock) {}

  /**
   * By when the rows with some value of a time or a window have all arrived.
   *
   * @param shape null for a time
   * @param chains the windows that they wait for, as {@link Closing} has them
   * @param isFresh whether some have not been through a window, and so are to move a clock
   */
  record Timing(@Nullable WindowShape shape, Set<List<WindowShape>> chains, boolean isFresh) {
    private static final Timing RAW = new Timing(null, Set.of(List.of()), true);

    /** What holds for a value that is this one or the other. */
    Timing or(Timing other) {
      Set<List<WindowShape>> both = new HashSet<>(chains);
      both.addAll(other.chains);
      return new Timing(
          Objects.equals(shape, other.shape) ? shape : null, both, isFresh || other.isFresh);
    }

    private Timing cutBy(WindowShape next) {
      Set<List<WindowShape>> longer = new HashSet<>();
      for (List<WindowShape> chain : chains) {
        // Windows that tile time are complete when the same windows of the same time are.
        boolean repeats =
            !chain.isEmpty() && chain.get(0).equals(next) && next.size().equals(next.slide());
        longer.add(repeats ? chain : Stream.concat(Stream.of(next), chain.stream()).toList());
      }
      return new Timing(next, longer, isFresh);
    }
  }

  /** What tells it from other values. */
  List<Object> identity() {
    return List.of(form, scope == null ? "" : scope);
  }

  @Nullable Column clock() {
    return cut == null ? null : cut.clock;
  }

  private @Nullable Timing known() {
    return scope == null ? null : scope.known.get(form);
  }

  /** Null unless the value is the start of a window that can be closed. */
  @Nullable Timing asWindow() {
    Timing timing = known();
    if (timing == null || timing.shape == null) {
      Timing time = cut == null ? null : cut.time.asTime();
      timing = cut == null || time == null ? null : time.cutBy(cut.shape);
    }
    return timing == null || (timing.isFresh && clock() == null) ? null : timing;
  }

  /** Null unless windows of the value can be closed. */
  @Nullable Timing asTime() {
    // A window's start lies before the time of its rows, also before any statement has held them.
    Timing window = asWindow();
    if (window != null) {
      return window;
    }
    return scope == Scope.RAW ? Timing.RAW : known();
  }
}
