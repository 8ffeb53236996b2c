package dev.pannage.builtin;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.data.Bag;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.site.Site;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The functions that work on bytes must agree with those of {@link String}. */
class TextFunctionsTest {
  private static final int TRIALS = 10_000;
  private static final String[] ASCII = {
    "a", "a", "b", "Z", "z", "A", "@", "[", "`", "{", ",", ",", " ", ".", "\n", "\r", "\t"
  };
  private static final String[] OTHERS = {"é", "ß", "→", "😀", "\u2028", "\u0085"};
  private static final String[] PATTERNS = {
    "a", "aa", ",", "\\.", "\\t", "é", "a,", "", ",*", "\\s", "[ab]+", "^", "$", "\\b", "a|→",
    "(?=,)"
  };

  private final Random random = new Random(3);
  private final Site site = Sites.plain();

  @Test
  void caseAndTrimming() {
    for (int i = 0; i < TRIALS; i++) {
      String text = string(30);
      assertThat(StringFunctions.upper(view(text), site))
          .hasToString(text.toUpperCase(Locale.ROOT));
      assertThat(StringFunctions.lower(view(text), site))
          .hasToString(text.toLowerCase(Locale.ROOT));
      assertThat(StringFunctions.trim(view(text))).hasToString(text.trim());
      assertThat(StringFunctions.trimStart(view(text))).hasToString(text.replaceFirst("^ +", ""));
      assertThat(StringFunctions.trimEnd(view(text))).hasToString(text.replaceFirst(" +$", ""));
      assertThat(SizeFunctions.size(view(text))).isEqualTo(text.length());
    }
  }

  @Test
  void positions() {
    for (int i = 0; i < TRIALS; i++) {
      String text = string(30);
      String sought = string(3);
      int start = random.nextInt(-2, 20);
      int stop = random.nextInt(-2, 40);
      assertThat(StringFunctions.indexOf(view(text), view(sought), start, site))
          .isEqualTo(text.indexOf(sought, start));
      assertThat(StringFunctions.lastIndexOf(view(text), view(sought)))
          .isEqualTo(text.lastIndexOf(sought));
      assertThat(StringFunctions.startsWith(view(text), view(sought)))
          .isEqualTo(text.startsWith(sought));
      assertThat(StringFunctions.endsWith(view(text), view(sought)))
          .isEqualTo(text.endsWith(sought));
      int end = Math.min(stop, text.length());
      assertThat(Objects.toString(StringFunctions.substring(view(text), start, stop, site)))
          .isEqualTo(start < 0 || start > end ? "null" : encoded(text.substring(start, end)));
    }
  }

  @Test
  void splittingAndReplacing() {
    for (int i = 0; i < TRIALS; i++) {
      String text = string(20);
      String pattern = pick(PATTERNS);
      int limit = random.nextInt(-1, 4);
      assertThat(
              members(requireNonNull(SplitFunctions.split(view(text), view(pattern), limit, site))))
          .as("'%s' by '%s', limit %d", text, pattern, limit)
          .isEqualTo(
              Arrays.stream(text.split(pattern, limit)).map(TextFunctionsTest::encoded).toList());
      String replacement = random.nextBoolean() ? string(3) : "<$0>";
      assertThat(RegexFunctions.replace(view(text), view(pattern), view(replacement), site))
          .hasToString(encoded(text.replaceAll(pattern, replacement)));
    }
  }

  @Test
  void tokenizing() {
    for (int i = 0; i < TRIALS; i++) {
      String text = string(20);
      String delimiters = string(4);
      Bag words = SplitFunctions.tokenize(view(text), view(delimiters), site);
      assertThat(members(BagFunctions.toTuple(words, site)))
          .isEqualTo(Collections.list(new StringTokenizer(text, delimiters)));
    }
  }

  @Test
  void matchingLiteralsAndGaps() {
    String[] parts = {"a", "b", ",", "é", "\\.", ".*", ".*", "\\\\", "\\.*"};
    for (int i = 0; i < TRIALS / 10; i++) {
      String pattern =
          random
              .ints(random.nextInt(5))
              .mapToObj(unused -> pick(parts))
              .collect(Collectors.joining());
      Site own = Sites.plain();
      for (int j = 0; j < 30; j++) {
        String text = string(6);
        assertThat(Matching.matchesConstant(view(text), view(pattern), own))
            .as("'%s' MATCHES '%s'", text, pattern)
            .isEqualTo(Pattern.compile(pattern, Pattern.DOTALL).matcher(text).matches());
      }
    }
  }

  private String string(int limit) {
    boolean ascii = random.nextBoolean();
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(limit); left > 0; left--) {
      text.append(pick(ascii || random.nextInt(4) > 0 ? ASCII : OTHERS));
    }
    return text.toString();
  }

  private String pick(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** A text in the middle of other bytes, as it is in a row. */
  private static Text view(String text) {
    Text padded = Text.of("a" + text + "a,");
    return new Text(padded.bytes, 1, padded.end - 2);
  }

  /** Half a surrogate pair cannot be written, and becomes a question mark. */
  private static String encoded(String text) {
    return Text.of(text).toString();
  }

  private static List<String> members(Tuple tuple) {
    return IntStream.range(0, tuple.size()).mapToObj(i -> String.valueOf(tuple.get(i))).toList();
  }
}
