package dev.pannage.streaming;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Takes facts to new scopes, where values of one form are no longer those that they were: through
 * one input of a windowed statement, or out of a bag.
 */
final class Passage {
  private final boolean keepsTimings;
  private final Map<Fact.Scope, Fact.Scope> scopes = new HashMap<>();
  private final IdentityHashMap<Fact, Fact> carried = new IdentityHashMap<>();

  Passage(boolean keepsTimings) {
    this.keepsTimings = keepsTimings;
  }

  /** The way into a statement that holds rows until that window, one of their values, closes. */
  static Passage through(Fact window, Fact.Timing timing) {
    Passage passage = new Passage(false);
    if (window.cut() != null) {
      passage.know(window.cut().time(), new Fact.Timing(null, timing.chains(), false));
    }
    passage.know(window, new Fact.Timing(timing.shape(), timing.chains(), false));
    return passage;
  }

  private void know(Fact value, Fact.Timing timing) {
    if (value.scope() != null) {
      image(value.scope()).known.put(value.form(), timing);
    }
  }

  private Fact.Scope image(Fact.Scope scope) {
    return scopes.computeIfAbsent(
        scope, first -> keepsTimings ? new Fact.Scope(scope.known) : Fact.Scope.empty());
  }

  Fact carry(Fact fact) {
    Fact moved = carried.get(fact);
    if (moved == null) {
      Fact.Cut cut = fact.cut();
      moved =
          new Fact(
              fact.form(),
              fact.scope() == null ? null : image(fact.scope()),
              fact.members().stream().map(this::carry).toList(),
              cut == null ? null : new Fact.Cut(cut.shape(), carry(cut.time()), null));
      carried.put(fact, moved);
    }
    return moved;
  }
}
