package dev.pannage.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Cuts a trial down for as long as it still fails. */
final class Shrinker {
  private static final int MAX_ATTEMPTS = 60;

  private final Predicate<Trial> fails;
  private Trial trial;
  private int attempts;

  private Shrinker(Trial trial, Predicate<Trial> fails) {
    this.trial = trial;
    this.fails = fails;
  }

  static Trial shrink(Trial trial, Predicate<Trial> fails) {
    Shrinker shrinker = new Shrinker(trial, fails);
    shrinker.dropStatements();
    shrinker.offer(
        new Trial(trial.seed(), shrinker.trial.relations(), shrinker.trial.stored(), List.of()));
    // An earlier statement keeps its items, since a later one may count on all of them being sort
    // keys.
    shrinker.dropParts(
        shrinker.trial.relations().size() - 1, Relation::items, Relation::withItems, 1);
    for (int i = 0; i < shrinker.trial.relations().size(); i++) {
      shrinker.dropParts(i, Relation::data, Relation::withData, 0);
    }
    return shrinker.trial;
  }

  /** Finds the first relation that is wrong by itself. */
  private void dropStatements() {
    List<Relation> all = trial.relations();
    for (int count = 1; count <= all.size(); count++) {
      if (offer(new Trial(trial.seed(), all.subList(0, count), null, trial.flags()).pruned())) {
        return;
      }
    }
  }

  /** Drops halves of a list of one statement, then quarters, and so on down to single members. */
  private void dropParts(
      int index,
      Function<Relation, List<String>> parts,
      BiFunction<Relation, List<String>, Relation> with,
      int least) {
    List<String> kept = parts.apply(trial.relations().get(index));
    for (int run = (kept.size() + 1) / 2; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
      for (int from = 0; from < kept.size(); ) {
        List<String> fewer = new ArrayList<>(kept);
        fewer.subList(from, Math.min(kept.size(), from + run)).clear();
        List<Relation> relations = new ArrayList<>(trial.relations());
        relations.set(index, with.apply(relations.get(index), fewer));
        if (fewer.size() >= least && offer(trial.with(relations))) {
          kept = fewer;
        } else {
          from += run;
        }
      }
    }
  }

  private boolean offer(Trial smaller) {
    if (smaller.equals(trial) || (attempts++ < MAX_ATTEMPTS && fails.test(smaller))) {
      trial = smaller;
      return true;
    }
    return false;
  }
}
