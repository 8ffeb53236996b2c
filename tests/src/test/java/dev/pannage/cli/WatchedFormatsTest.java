package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.harness.RunningCommand;
import dev.pannage.run.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Every format goes through a watched folder and a stream's STORE, which the next stream watches.
 */
class WatchedFormatsTest {
  @RegisterExtension static final Desk desk = new Desk();

  private static Desk.Result stream(String aliases, String script) throws IOException {
    return desk.script(
        script, "-stream", aliases, "-Dpannage.stream.until=now", "-state", "state", "-fresh");
  }

  @Test
  void oneStreamReadsWhatAnotherHasStored() throws IOException {
    Map<String, String> formats =
        Map.of(
            "text.bz2", "PigStorage(',', '-schema')",
            "csv.gz", "CSVExcelStorage(',', 'YES_MULTILINE')",
            "json.zst", "JsonStorage()",
            "bin", "BinStorage()",
            "avro", "AvroStorage()",
            "orc", "OrcStorage()",
            "parquet", "ParquetStorer()");
    StringBuilder stores = new StringBuilder(Desk.PIGS);
    StringBuilder loads = new StringBuilder();
    List<String> aliases = new ArrayList<>();
    formats.forEach(
        (folder, storer) -> {
          String loader = storer.replaceAll("(Json|Parquet)\\w+", "$1Loader");
          aliases.add("a" + aliases.size());
          stores.append("STORE pigs INTO '%s' USING %s;\n".formatted(folder, storer));
          loads.append(
              "a%d = LOAD '%s' USING %s AS (name:chararray, kg:int);\n"
                  .formatted(aliases.size() - 1, folder, loader));
        });
    Desk.Result stored = stream("pigs", stores.toString());
    assertThat(stored.status()).as(stored.err()).isZero();

    String all = String.join(",", aliases);
    Desk.Result loaded = stream(all, loads + "DUMP (UNION " + all + ");");
    assertThat(loaded.out().lines().sorted())
        .as(loaded.err())
        .isEqualTo(Desk.ROWS.repeat(formats.size()).lines().sorted().toList());
  }

  @Test
  void aStreamLeavesOutItsOwnOutputAndWarnsOfItsInput() throws Exception {
    desk.write("in/a", "1\n");
    desk.write("s.pig", "a = LOAD 'in'; STORE a INTO 'in/out'; DUMP a;");
    List<String> words =
        List.of(
            "-stream",
            "a",
            "-state",
            "state",
            "-Dexecution.checkpointing.interval=50ms",
            "-Dpannage.stream.interval=20ms",
            "-Dpannage.stream.until=_END",
            "s.pig");
    try (RunningCommand run =
        new RunningCommand(
            new Cluster(desk.engine()::environment, Cluster.Link.IN_PROCESS),
            desk.path(""),
            words)) {
      run.untilPrinted("(1)")
          .until(
              "a part",
              () -> desk.list("in/out").stream().anyMatch(name -> name.startsWith("part-")));
      desk.write("in/a", "22\n");
      desk.write("in/_END", "");

      assertThat(run.status()).isZero();
      assertThat(run.out()).containsExactly("(1)", "(22)");
      assertThat(run.err()).contains("FILE_REPLACED", "~/in/a");
    }
  }
}
