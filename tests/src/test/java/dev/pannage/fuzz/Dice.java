package dev.pannage.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** The seeded choices that make one script. */
final class Dice {
  private final SplittableRandom random;
  private int names;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String either(String... choices) {
    return pick(List.of(choices));
  }

  /** From one to {@code most} different members, in any order. */
  <T> List<T> some(List<T> choices, int most) {
    return shuffled(choices).subList(0, between(1, Math.min(most, choices.size())));
  }

  <T> List<T> shuffled(List<T> choices) {
    List<T> shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, new java.util.Random(random.nextLong()));
    return shuffled;
  }

  /** A name that the script does not have yet. */
  String fresh(String stem) {
    return stem + ++names;
  }
}
