package dev.pannage.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.site.WarningCount;
import dev.pannage.window.Snapshots;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Restores the savepoint that is kept for the state's current format. If that fails, users'
 * savepoints would too: raise {@link Snapshots#VERSION}, and only then keep a new one with {@code
 * -Dsave}.
 */
class SavepointTest {
  @RegisterExtension static final Rig.Flink CLUSTER = new Rig.Flink();

  private static final Path KEPT =
      Path.of("src/test/savepoints/format-" + Snapshots.VERSION).toAbsolutePath();

  private static final String SCRIPT =
      """
      sales = LOAD '/sales' AS (shop:chararray, items:int, cents:int, at:datetime);
      visits = LOAD '/visits' AS (shop:chararray, who:chararray, at:datetime);
      minutes = GROUP sales BY (shop, TUMBLE(at, 'PT1M'));
      totals = FOREACH minutes {
        sizes = DISTINCT sales.items;
        sorted = ORDER sales BY cents DESC;
        best = LIMIT sorted 1;
        GENERATE group.shop, SUM(sales.items), SUM(sales.cents), COUNT(sizes), best.(items, cents);
      };
      DUMP totals;
      met = JOIN visits BY (shop, TUMBLE(at, 'PT1M')), sales BY (shop, TUMBLE(at, 'PT1M'));
      DUMP (FOREACH met GENERATE who);
      """;

  private static String at(String fields, String minuteAndSecond) {
    return fields.replace(' ', '\t') + "\t2020-01-01T00:" + minuteAndSecond + "Z\n";
  }

  @BeforeAll
  static void saveIfAsked(@TempDir Path folder) throws Exception {
    if (System.getProperty("save") == null) {
      return;
    }
    Rig rig = new Rig(SCRIPT, 2).start("sales", "visits");
    rig.feed("visits", at("a ann", "00:01") + at("b bob", "01:02"), at("c cy", "02:00"));
    rig.feed(
        "sales",
        at("a 1 100", "00:10") + at("a 2 250", "01:10") + at("b 3 30", "01:20"),
        at("a 2 70", "01:30") + at("d 1 1", "01:40") + at("c 5 500", "02:05"));
    rig.await(0, 1);
    rig.await(1, 1);
    rig.feed("sales", at("a 9 9", "00:20"));
    Path saved = Path.of(URI.create(rig.stop(folder)));
    Files.copy(saved.resolve("_metadata"), Files.createDirectories(KEPT).resolve("_metadata"));
  }

  private static Rig restored(String script, int tasks, boolean givesUp) {
    String unclaimed = StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE.key();
    return new Rig(script, tasks, Rig.SAVEPOINT, KEPT.toUri().toString(), unclaimed, "" + givesUp);
  }

  @Test
  void itIsRestoredWithMoreTasksAfterAnEditAroundItsStatements() throws Exception {
    String edited =
        SCRIPT
            .replace("minutes = ", "\nsales = FILTER sales BY cents > 0;\nminutes = ")
            .replace("GENERATE who", "GENERATE who, cents");
    Rig rig = restored(edited, 3, false).start("sales", "visits");

    rig.feed("sales", at("a 4 400", "01:50") + at("a 8 8", "00:59") + at("a 1 0", "01:55"));
    List<WarningCount> warnings = rig.feed("visits", at("a al", "01:51")).end();

    assertThat(rig.dump(0))
        .containsExactly(
            "(a,8,720,2,{(4,400)})",
            "(b,3,30,1,{(3,30)})",
            "(c,5,500,1,{(5,500)})",
            "(d,1,1,1,{(1,1)})");
    assertThat(rig.dump(1))
        .containsExactly("(al,250)", "(al,400)", "(al,70)", "(bob,30)", "(cy,500)");
    assertThat(rig.late("sales")).containsExactly(at("a 8 8", "00:59").strip());
    assertThat(warnings).extracting(WarningCount::count).containsExactly(2L, 2L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "SUM(sales.cents) | MAX(sales.cents) | the windowed statement minutes has changed since its state was saved",
        "who:chararray | who:bytearray | the windowed statement met has changed since its state was saved",
        "minutes | groups | the saved state has the windowed statement minutes, which has been removed or renamed",
        "DUMP totals; | \"\" | the saved state has the windowed statement minutes, which has been removed or renamed",
        "'/visits' | '/views' | the LOAD visits has changed since its state was saved",
        "DUMP totals; | DUMP totals; more = GROUP visits BY TUMBLE(at, 'P1D'); DUMP more; | the saved state has nothing for the windowed statement more, which would start empty",
      })
  void anIncompatibleEditIsRefusedByName(String text, String replacement, String message) {
    String edited = SCRIPT.replace(text, replacement);

    assertThatThrownBy(() -> restored(edited, 1, false).plan("sales", "visits"))
        .hasMessageContaining("error INCOMPATIBLE_STATE: " + message);
    assertThat(restored(edited, 1, true).plan("sales", "visits").warnings())
        .extracting(Diagnostic::message)
        .contains(message);
  }
}
