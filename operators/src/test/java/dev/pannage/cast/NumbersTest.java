package dev.pannage.cast;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumbersTest {
  private final Random random = new Random(1);

  @Test
  void plainNumbersAreWhatTheJdkReads() {
    int plainLongs = 0;
    int plainFloats = 0;
    for (int i = 0; i < 200_000; i++) {
      String text = numeral();
      // The neighbours are digits, and sometimes the array ends with the number.
      byte[] bytes =
          ("7" + text + "123456789".substring(random.nextInt(10)))
              .getBytes(StandardCharsets.ISO_8859_1);
      int end = 1 + text.length();
      long whole = Numbers.plainLong(bytes, 1, end);
      assertThat(whole)
          .as(text)
          .isEqualTo(text.matches("-?[0-9]{1,18}") ? Long.parseLong(text) : Numbers.NOT_PLAIN);
      plainLongs += whole == Numbers.NOT_PLAIN ? 0 : 1;
      Double wide = Numbers.plainDouble(bytes, 1, end);
      if (!wide.isNaN()) {
        assertThat((Object) wide).as(text).isEqualTo(Double.valueOf(text));
      }
      Float narrow = Numbers.plainFloat(bytes, 1, end);
      if (!narrow.isNaN()) {
        assertThat((Object) narrow).as(text).isEqualTo(Float.valueOf(text));
        plainFloats++;
      }
    }
    assertThat(plainLongs).isGreaterThan(20_000);
    assertThat(plainFloats).isGreaterThan(20_000);
  }

  @Test
  void otherNumbersAreWhatTheJdkReadsOrNull() {
    assertThat(Numbers.parseDouble(" +1.5e3d ")).isEqualTo(1500.0);
    assertThat(Numbers.parseDouble("-Infinity")).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(Numbers.parseDouble("1,5")).isNull();
    assertThat(Numbers.parseLong("-9223372036854775808")).isEqualTo(Long.MIN_VALUE);
    assertThat(Numbers.parseLong("9223372036854775808")).isNull();
    assertThat(Numbers.parseLong("-")).isNull();
  }

  private String numeral() {
    StringBuilder text = new StringBuilder(random.nextInt(4) == 0 ? "-" : "");
    random.ints(random.nextInt(21), 0, 10).forEach(text::append);
    if (random.nextBoolean()) {
      text.insert(random.nextInt(text.length() + 1), '.');
    }
    if (random.nextInt(8) == 0) {
      text.insert(random.nextInt(text.length() + 1), (char) random.nextInt(256));
    }
    return text.toString();
  }
}
