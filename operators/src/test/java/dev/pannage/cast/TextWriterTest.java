package dev.pannage.cast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.data.BagBuilder;
import dev.pannage.data.PigMap;
import dev.pannage.data.SpillSpace;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextWriterTest {
  private final Random random = new Random(2);

  @Test
  void wholeNumbersPrintAsInTheJdk() {
    assertPrintsAsJdk(Long.MIN_VALUE);
    assertPrintsAsJdk(Long.MAX_VALUE);
    for (long power = 1; power <= 1_000_000_000_000_000_000L && power > 0; power *= 10) {
      assertPrintsAsJdk(power);
      assertPrintsAsJdk(power - 1);
      assertPrintsAsJdk(-power);
    }
    for (int i = 0; i < 100_000; i++) {
      assertPrintsAsJdk(random.nextLong() >> random.nextInt(Long.SIZE));
    }
  }

  @Test
  void doublesPrintAsInTheJdk() {
    for (double edge :
        new double[] {
          0, -0.0, 1e-3, 1e7, 2e-3, 9999999.99999999, Double.NaN, Double.NEGATIVE_INFINITY
        }) {
      assertPrintsAsJdk(edge);
      assertPrintsAsJdk(Math.nextDown(edge));
    }
    for (int i = 0; i < 200_000; i++) {
      assertPrintsAsJdk(
          (random.nextLong() >> random.nextInt(10, Long.SIZE))
              / Numbers.POWERS_OF_TEN[random.nextInt(11)]);
    }
  }

  @Test
  void nestedValuesPrintAsInPig() {
    BagBuilder rows = new BagBuilder(SpillSpace.unused());
    rows.addValue(1.5f);
    rows.addValue(null);
    Tuple value =
        Tuple.of(Text.of("é"), null, true, rows.build(), PigMap.of(Map.of("k", Tuple.of(1, 2L))));
    assertThat(TextWriter.toText(value)).hasToString("(é,,true,{(1.5),()},[k#(1,2)])");
  }

  private static void assertPrintsAsJdk(Number number) {
    assertThat(TextWriter.toText(number).toString()).isEqualTo(number.toString());
  }
}
