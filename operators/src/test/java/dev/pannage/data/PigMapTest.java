package dev.pannage.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PigMapTest {
  private static final List<String> PIECES = List.of("Aa", "BB", "é", "\uD83D\uDC37", "k", "7");

  @Test
  void entriesComeInTheOrderOfAHashMap() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      Map<String, Object> entries = new LinkedHashMap<>();
      // The first two pieces have one hash code, so some maps fill a single bucket.
      int pieces = random.nextBoolean() ? 2 : PIECES.size();
      for (int left = random.nextInt(20); left > 0; left--) {
        String key = random.ints(4, 0, pieces).mapToObj(PIECES::get).collect(Collectors.joining());
        entries.put(key, left % 3 == 0 ? null : left);
      }
      PigMap map = PigMap.of(entries);
      assertThat(map.inPigOrder().sameBytes(PigMap.of(map.toHashMap()))).as("%s", entries).isTrue();
    }
  }
}
