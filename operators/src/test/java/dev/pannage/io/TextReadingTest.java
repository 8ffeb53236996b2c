package dev.pannage.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.data.Bytes;
import dev.pannage.data.DataException;
import dev.pannage.data.RowReader;
import dev.pannage.data.Words;
import dev.pannage.site.Clock;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.connector.file.src.util.RecordAndPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Splitting, reading and scanning together. Texts are ISO-8859-1, so a character is a byte. */
class TextReadingTest {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final Configuration CONFIG = new Configuration();
  private static final FileFormat LINES = new LineFormat(TextInput.Prefix.NONE);

  @TempDir Path folder;
  private final Workspace workspace = new Workspace(null, new Clock("UTC", 0), 0);
  private final Site site =
      new Site(new Location("test", ""), List.of(), workspace).atCurrentLine();

  @Test
  void agreesWithANaiveReaderHoweverFilesAreCut() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 600; round++) {
      int delimiter =
          List.of((int) ',', (int) '\t', 0, 0xFE, (int) '\n', TextInput.WHOLE_LINE)
              .get(random.nextInt(6));
      boolean tagged = random.nextBoolean();
      Path files = Files.createDirectory(folder.resolve("round " + round));
      List<List<String>> expected = new ArrayList<>();
      for (int file = random.nextInt(3); file < 3; file++) {
        String text = awkwardText(random);
        String name =
            "f" + file + List.of(".gz", ".bz2", "", "", "", "", "", "").get(random.nextInt(8));
        write(files.resolve(name), (random.nextInt(4) == 0 ? BYTE_ORDER_MARK : "") + text);
        text.lines()
            .forEach(line -> expected.add(naiveFields(tagged ? name : null, line, delimiter)));
      }
      TextInput input =
          new TextInput(
              files.toString(),
              delimiter,
              tagged ? TextInput.Prefix.FILE_NAME : TextInput.Prefix.NONE,
              List.of("one"));
      int chunkSize = 1 + random.nextInt(random.nextBoolean() ? 12 : 3000);
      assertThat(read(input, 1 + random.nextInt(8), chunkSize, random.nextBoolean()))
          .as("round %d", round)
          .isEqualTo(expected);
    }
  }

  private static String awkwardText(Random random) {
    String alphabet =
        List.of(
                "ab,\t\n\r\0\u00fe\u008a\u008d\u00ac\013",
                "\r\n",
                ",",
                "abcdefghijklmnopqrstuvwxyz,,\t\t\n")
            .get(random.nextInt(4));
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(random.nextBoolean() ? 8 : 2500); left > 0; left--) {
      text.append(alphabet.charAt(random.nextInt(alphabet.length())));
    }
    return text.toString();
  }

  private static List<String> naiveFields(String tag, String line, int delimiter) {
    List<String> fields = new ArrayList<>();
    if (tag != null) {
      fields.add(tag);
    }
    if (delimiter == TextInput.WHOLE_LINE) {
      fields.add(line);
    } else {
      for (String field : line.split(String.valueOf((char) delimiter), -1)) {
        fields.add(field.isEmpty() ? null : field);
      }
    }
    return fields;
  }

  @Test
  void readsEveryMemberOfAConcatenatedFile() throws IOException {
    for (String name : List.of("a.gz", "a.bz2", "a.bz", "a.zst", "a.snappy", "a.lz4")) {
      Path file = folder.resolve(name);
      write(file, "1\n");
      write(file, "2\n");
      assertThat(read(file, 0)).containsExactly(List.of("1"), List.of("2"));
    }
    assertThat(read(write(folder.resolve("blogz"), "plain"), 0)).containsExactly(List.of("plain"));
  }

  @Test
  void namesAFileThatIsTruncatedOrCorrupt() throws IOException {
    for (String name : List.of("a.gz", "a.bz2", "a.zst", "a.deflate")) {
      Path file = write(folder.resolve(name), "line\n".repeat(1000));
      byte[] whole = Files.readAllBytes(file);
      byte[] corrupt = whole.clone();
      corrupt[whole.length - 6] ^= 1;
      for (byte[] bad :
          List.of(Arrays.copyOf(whole, whole.length - 3), corrupt, "plain text".getBytes(UTF_8))) {
        Files.write(file, bad);
        assertThatThrownBy(() -> read(file, 0))
            .isInstanceOf(DataException.class)
            .hasMessageStartingWith("cannot read " + file + ": ");
      }
    }
  }

  @Test
  void splitsBzip2AtItsBlocks() throws IOException {
    Random random = new Random(2);
    Path file = folder.resolve("blocks.bz2");
    StringBuilder all = new StringBuilder();
    for (int stream = 0; stream < 40; stream++) {
      StringBuilder text = new StringBuilder();
      // Two streams have several blocks. The others put a block's end at every place in a line.
      for (int left = stream % 20 == 3 ? 250_000 : random.nextInt(6); left > 0; left--) {
        text.append("abcdef\r\n".charAt(random.nextInt(8)));
      }
      try (OutputStream out =
          new BZip2CompressorOutputStream(
              Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND),
              1)) {
        out.write(text.toString().getBytes(UTF_8));
      }
      all.append(text);
    }
    TextInput input =
        new TextInput(file.toString(), TextInput.WHOLE_LINE, TextInput.Prefix.NONE, List.of());
    List<List<String>> expected = all.toString().lines().map(List::of).toList();
    for (int parallelism : List.of(2, 3, 7)) {
      assertThat(read(input, parallelism, 70_000, parallelism == 3).equals(expected)).isTrue();
    }
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 150_000));
    assertThatThrownBy(() -> read(input, 2, 70_000, false))
        .hasMessage("cannot read " + file + ": the file is cut short");
  }

  @Test
  void refusesGzipUnderAnotherName() throws IOException {
    Path file = Files.move(write(folder.resolve("a.gz"), "1\n"), folder.resolve("a.csv"));
    assertThatThrownBy(() -> read(file, 0))
        .hasMessageStartingWith(file + " is compressed with gzip");
  }

  @Test
  void aLongRowTakesTwoPlacesInTheQueue() throws IOException {
    Path file = write(folder.resolve("long"), ("x".repeat(8 * Chunk.USUAL_SIZE) + "\n").repeat(3));
    FileSourceSplit split = Splits.plan(InputFiles.list(file.toString()), LINES, 1).get(0);
    StringBuilder places = new StringBuilder();
    try (BulkFormat.Reader<Chunk> reader = new ChunkFormat(LINES).createReader(CONFIG, split)) {
      for (BulkFormat.RecordIterator<Chunk> batch; (batch = reader.readBatch()) != null; ) {
        places.append(batch.next() == null ? '-' : 'x');
      }
    }
    assertThat(places.toString()).matches("(x-){2,3}");
  }

  @Test
  void refusesUtf16() throws IOException {
    Path file = Files.writeString(folder.resolve("wide"), "a,b\n", StandardCharsets.UTF_16);
    assertThatThrownBy(() -> read(file, 0)).hasMessageStartingWith(file + " is UTF-16 text");
  }

  @Test
  void countsShortLongAndBlankLines() throws IOException {
    Path file = write(folder.resolve("a"), "1,2,3\n1,2\n\n,,\n1\n1,2,3,4\n");
    read(file, 3);
    assertThat(workspace.warnings())
        .extracting(each -> each.warning() + " " + each.count() + " " + each.example())
        .containsExactly(
            "SHORT_ROW 2 '1,2' in " + file + ", line 2",
            "BLANK_LINE 1 '' in " + file + ", line 3",
            "LONG_ROW 1 '1,2,3,4' in " + file + ", line 6");
  }

  @Test
  void aSchemaOfOneFieldHasNoShortOrBlankLine() throws IOException {
    read(write(folder.resolve("a"), "1\n\n,,\n"), 1);
    assertThat(workspace.warnings()).isEmpty();
  }

  @Test
  void cutsLargeFilesEvenlyAndPacksSmallOnes() {
    org.apache.flink.core.fs.Path path = new org.apache.flink.core.fs.Path("/data/file");
    assertThat(Splits.plan(List.of(new InputFile(path, 100_000_000)), LINES, 2))
        .hasSize(16)
        .allMatch(split -> split.length() == 6_250_000);
    List<FileSourceSplit> packed =
        Splits.plan(Collections.nCopies(100_000, new InputFile(path, 100)), LINES, 2);
    assertThat(packed).hasSizeBetween(16, 100);
    assertThat(packed.stream().mapToInt(split -> Splits.files(split).size()).sum())
        .isEqualTo(100_000);
  }

  @Test
  void cutsAHugeInputIntoLargerSplitsAndNotMore() {
    InputFile terabyte = new InputFile(new org.apache.flink.core.fs.Path("/data/file"), 1L << 40);
    List<FileSourceSplit> splits = Splits.plan(Collections.nCopies(16, terabyte), LINES, 1024);
    assertThat(splits).hasSize(65_536).allMatch(split -> split.length() == 256 << 20);
  }

  private static Path write(Path file, String text) throws IOException {
    Compression compression = Compression.of(new org.apache.flink.core.fs.Path(file.toString()));
    try (OutputStream out =
        compression.compress(
            Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND))) {
      out.write(text.getBytes(ISO_8859_1));
    }
    return file;
  }

  private List<List<String>> read(Path file, int declaredFields) throws IOException {
    return read(
        new TextInput(
            file.toString(), ',', TextInput.Prefix.NONE, Collections.nCopies(declaredFields, "f")),
        1,
        64,
        false);
  }

  /** With {@code restoring}, each chunk comes from a new reader, made from the last checkpoint. */
  private List<List<String>> read(
      TextInput input, int parallelism, int chunkSize, boolean restoring) throws IOException {
    ChunkFormat format = new ChunkFormat(new LineFormat(input.prefix(), chunkSize));
    LineScanner scanner = new LineScanner(input, 5, site);
    List<List<String>> rows = new ArrayList<>();
    int segment = 0;
    for (FileSourceSplit split :
        Splits.plan(InputFiles.list(input.location()), LINES, parallelism)) {
      BulkFormat.Reader<Chunk> reader = format.createReader(CONFIG, split);
      for (BulkFormat.RecordIterator<Chunk> batch;
          (batch = reader.readBatch()) != null;
          batch.releaseBatch()) {
        RecordAndPosition<Chunk> record = batch.next();
        Chunk chunk = record.getRecord();
        assertThat(chunk.segment).isEqualTo(segment);
        if (restoring) {
          chunk = Chunk.TYPE.createSerializer(null).copy(chunk);
          reader.close();
          CheckpointedPosition position =
              new CheckpointedPosition(record.getOffset(), record.getRecordSkipCount());
          reader = format.restoreReader(CONFIG, split.updateWithCheckpointedPosition(position));
        }
        scanner.point(chunk);
        while (scanner.next()) {
          rows.add(fields(scanner));
        }
      }
      reader.close();
      segment++;
    }
    return rows;
  }

  /** The line's row, after a check that the single fields agree with it. */
  private static List<String> fields(LineScanner scanner) {
    List<String> fields = new ArrayList<>();
    RowReader row = scanner.row().reader();
    for (int left = scanner.row().size(); left > 0; left--) {
      Bytes field = (Bytes) row.readValue();
      fields.add(
          field == null ? null : new String(field.bytes, field.start, field.length(), ISO_8859_1));
    }
    for (int field = 0; field < 5; field++) {
      int start = scanner.start(field);
      String text = new String(scanner.bytes, start, scanner.end(field) - start, ISO_8859_1);
      assertThat(scanner.isNull(field) ? null : text)
          .isEqualTo(field < fields.size() ? fields.get(field) : null);
      assertThat(!scanner.ascii || Words.isAscii(scanner.bytes, start, scanner.end(field)))
          .isTrue();
    }
    return fields;
  }
}
