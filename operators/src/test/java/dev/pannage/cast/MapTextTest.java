package dev.pannage.cast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.SpillSpace;
import dev.pannage.data.Text;
import dev.pannage.site.Clock;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.site.Workspace;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class MapTextTest {
  private static final byte[] ALPHABET = {
    '[', ']', ']', '#', '#', '#', ',', ',', '(', ')', '{', '}', 'a', 'a', 'b', '1', ' ', (byte) 0xFF
  };

  @Test
  void takesTheLastValueOfAKey() {
    assertThat(find("[a#1,b#(2,3),a#4]", "a")).isEqualTo("4");
    assertThat(find("[a#1,b#(2,3),a#4]", "b")).isEqualTo("(2,3)");
    assertThat(find("[a#1,a#]", "a")).isNull();
  }

  @Test
  void findsNothingInTextThatIsMalformedFurtherOn() {
    assertThat(find("[a#1,b#2", "a")).isNull();
    assertThat(find("[a#1,#2]", "a")).isNull();
  }

  @Test
  void readsAMapThatIsNotText() {
    assertThat(MapText.find(PigMap.of(Map.of("a", 7)), Text.of("a"), site())).isEqualTo(7);
  }

  @Test
  void agreesWithCastingTheWholeMap() {
    Random random = new Random(7);
    int found = 0;
    for (int i = 0; i < 20_000; i++) {
      byte[] text = "x[a#1,b#(1,a),ab#,a#b1]x".getBytes(StandardCharsets.UTF_8);
      for (int changes = random.nextInt(5); changes > 0; changes--) {
        text[random.nextInt(text.length)] = ALPHABET[random.nextInt(ALPHABET.length)];
      }
      Bytes raw = new Bytes(text, 1, random.nextInt(8) == 0 ? 1 + random.nextInt(23) : 23);
      Text key = Text.of(List.of("a", "b", "ab", "", "\uFFFD").get(random.nextInt(5)));
      Site casting = site();
      Site finding = site();
      Object expected =
          Casts.cast(raw, Type.of(Kind.MAP), casting) instanceof PigMap map ? map.get(key) : null;

      assertThat(String.valueOf(MapText.find(raw, key, finding)))
          .as("%s in %s", key, raw)
          .isEqualTo(String.valueOf(expected));
      assertThat(failed(finding)).as("a warning for %s", raw).isEqualTo(failed(casting));
      found += expected == null ? 0 : 1;
    }
    assertThat(found).isGreaterThan(2_000);
  }

  private static boolean failed(Site site) {
    return site.workspace().warnings().stream()
        .anyMatch(count -> count.warning() == Warning.FAILED_CAST);
  }

  private static @Nullable String find(String text, String key) {
    Object value = MapText.find(Bytes.of(text), Text.of(key), site());
    return value == null ? null : value.toString();
  }

  private static Site site() {
    Workspace workspace = new Workspace(SpillSpace.unused(), new Clock("UTC", 0), 0);
    return new Site(new Location("test.pig:1:1", ""), List.of(), workspace);
  }
}
