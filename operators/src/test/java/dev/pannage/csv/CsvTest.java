package dev.pannage.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.io.Parts;
import dev.pannage.site.Clock;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvTest {
  @TempDir Path folder;
  private final Site site =
      new Site(new Location("test", ""), List.of(), new Workspace(null, new Clock("UTC", 0), 0));

  @Test
  void readsWhatItWritesHoweverTheFileIsCut() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      CsvDialect dialect =
          new CsvDialect(",; \t".charAt(random.nextInt(4)), random.nextBoolean(), true);
      String alphabet = "abcdefgh,; \t\"\"é" + (dialect.multiline() ? "\n\n" : "");
      List<List<String>> rows = new ArrayList<>();
      for (int left = 1 + random.nextInt(30); left > 0; left--) {
        rows.add(
            Stream.generate(() -> text(alphabet, random)).limit(2 + random.nextInt(40)).toList());
      }
      List<String> header = random.nextBoolean() ? List.of("first", "second") : List.of();
      CsvOutput.LineEnds lineEnds = List.of(CsvOutput.LineEnds.values()).get(random.nextInt(3));
      Path file = write(new CsvOutput(dialect, lineEnds, header), rows);
      CsvInput input = new CsvInput("", dialect, !header.isEmpty(), List.of());
      assertThat(read(input, file, 1 + random.nextInt(300), 1 + random.nextInt(500)))
          .as("round %d", round)
          .isEqualTo(rows);
    }
    assertThat(site.workspace().warnings()).isEmpty();
  }

  @Test
  void aQuoteWithinAFieldOpensNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "3\" nail, \"a,\r\nb\" c\n5\" bolt,\"\"\n");
    assertThat(read(multiline(), file, 4, 4))
        .containsExactly(List.of("3\" nail", " a,\nb c"), List.of("5\" bolt", ""));
  }

  @Test
  void refusesAQuoteThatIsNeverClosed() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "1,\"a\"\n2,\"b\nc");
    assertThatThrownBy(() -> read(multiline(), file, 100, 100))
        .hasMessageStartingWith("a quote is never closed in the record that starts with '2,\"b'");
  }

  private static CsvInput multiline() {
    return new CsvInput("", new CsvDialect(',', true, true), false, List.of());
  }

  private static String text(String alphabet, Random random) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(random.nextBoolean() ? 3 : 20); left > 0; left--) {
      text.append(alphabet.charAt(random.nextInt(alphabet.length())));
    }
    return text.toString();
  }

  private Path write(CsvOutput format, List<List<String>> rows) throws IOException {
    List<Tuple> tuples =
        rows.stream().map(row -> Tuple.of(row.stream().map(Text::of).toArray())).toList();
    return Parts.write(folder.resolve("part"), format, tuples);
  }

  private List<List<String>> read(CsvInput input, Path file, int chunkSize, int splitSize)
      throws IOException {
    List<List<String>> rows = new ArrayList<>();
    Parts.read(
        file,
        input.format(chunkSize),
        splitSize,
        chunk -> {
          // A scanner of its own knows as little as a task that gets only this chunk.
          CsvScanner scanner = new CsvScanner(input, 0, site);
          for (scanner.point(chunk); scanner.next(); ) {
            List<String> fields = new ArrayList<>();
            for (int field = 0; !scanner.isNull(field); field++) {
              int start = scanner.start(field);
              fields.add(new String(scanner.bytes, start, scanner.end(field) - start, UTF_8));
            }
            rows.add(fields);
          }
        });
    return rows;
  }
}
