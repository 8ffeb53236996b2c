package dev.pannage.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.csv.CsvDialect;
import dev.pannage.csv.CsvInput;
import dev.pannage.data.DataException;
import dev.pannage.io.FileFormat;
import dev.pannage.io.LineFormat;
import dev.pannage.io.TextInput;
import dev.pannage.site.Warning;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which people put files into a folder. */
class WatchedFolderTest {
  static final FileFormat LINES = new LineFormat(TextInput.Prefix.NONE, 64);

  @TempDir Path home;
  private Path in;
  private Watcher watcher;

  @BeforeEach
  void watchAMissingFolder() {
    in = home.resolve("in");
    watcher = new Watcher("file:" + in, LINES);
    assertThat(watcher.take()).isEmpty();
  }

  private Path append(String name, byte[] bytes) throws IOException {
    Files.createDirectories(in.resolve(name).getParent());
    return Files.write(in.resolve(name), bytes, CREATE, APPEND);
  }

  private Path append(String name, String text) throws IOException {
    return append(name, text.getBytes(UTF_8));
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Test
  void everyLineComesOnceWhateverTheOrderOfWritesRenamesAndRestarts() throws IOException {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      Watcher own = new Watcher("file:" + in.resolve("s" + seed), LINES);
      List<String> expected = new ArrayList<>();
      List<ByteBuffer> contents = new ArrayList<>();
      List<String> names = new ArrayList<>();
      for (int file = 0; file < 4; file++) {
        String end = random.nextBoolean() ? "\n" : "\r\n";
        List<String> lines =
            IntStream.range(100 * file, 100 * file + 60).mapToObj(n -> "line " + n).toList();
        expected.addAll(lines);
        contents.add(ByteBuffer.wrap((String.join(end, lines) + end).getBytes(UTF_8)));
        names.add("s" + seed + "/" + file);
      }
      for (int step = 0; contents.stream().anyMatch(ByteBuffer::hasRemaining); step++) {
        int file = random.nextInt(contents.size());
        byte[] more = new byte[Math.min(contents.get(file).remaining(), random.nextInt(150))];
        contents.get(file).get(more);
        if (more.length > 0) {
          Path written = append(names.get(file), more);
          if (random.nextInt(4) == 0) {
            names.set(file, "s" + seed + "/renamed " + step);
            Files.move(written, in.resolve(names.get(file)));
          }
        }
        switch (random.nextInt(4)) {
          case 0 -> own.list();
          case 1 -> own.list().read(random.nextInt(4));
          case 2 -> own.restart();
          default -> own.read(random.nextInt(4));
        }
      }
      assertThat(own.take()).as("seed " + seed).containsExactlyInAnyOrderElementsOf(expected);
      assertThat(own.notices).isEmpty();
    }
  }

  @Test
  void aFilesTimeDoesNotDecideWhetherItIsNew() throws IOException {
    Path first = append("new", "a\n");
    assertThat(watcher.take()).containsExactly("a");

    Files.setLastModifiedTime(append("deep/old", "b\n"), FileTime.fromMillis(1000));
    Files.setLastModifiedTime(first, FileTime.fromMillis(System.currentTimeMillis() + 5000));
    append("_hidden", "c\n");
    assertThat(watcher.take()).containsExactly("b");
  }

  @Test
  void aLastLineWithoutItsEndWaitsAndHoldsTheMarksBack() throws IOException {
    append("f", "a\nb");
    assertThat(watcher.take()).containsExactly("a");
    assertThat(watcher.holdsMarksBack()).isTrue();

    assertThat(watcher.after(Watcher.SETTLE_MILLIS).take()).containsExactly("b");
    assertThat(watcher.holdsMarksBack()).isFalse();

    append("f", "\nc\n");
    assertThat(watcher.take()).containsExactly("c");
    assertThat(watcher.notices).isEmpty();
  }

  @Test
  void aProgramThatPausesAfterAPageGetsLonger() throws IOException {
    append("f", "a\n" + "b".repeat(4094));
    assertThat(watcher.after(2 * Watcher.SETTLE_MILLIS).take()).containsExactly("a");
  }

  @Test
  void aLineThatGoesOnAfterAllIsReadWholeWithAWarning() throws IOException {
    append("f", "a\nb");
    assertThat(watcher.after(Watcher.SETTLE_MILLIS).take()).containsExactly("a", "b");

    append("f", "c\n");
    assertThat(watcher.take()).containsExactly("bc");
    assertThat(watcher.notices).containsExactly(Warning.LINE_CONTINUED);
  }

  @Test
  void aRotatedLogIsFollowedUnderBothNames() throws IOException {
    Path log = append("log", "a\n");
    assertThat(watcher.take()).containsExactly("a");

    Files.move(append("log", "b\n"), in.resolve("log.1"));
    Files.writeString(log, "c\n");
    assertThat(watcher.take()).containsExactlyInAnyOrder("b", "c");
    assertThat(watcher.notices).isEmpty();
  }

  @Test
  void aFileThatIsWrittenAgainIsNewOnlyIfItsContentIs() throws IOException {
    Path file = append("f", "a\nb\n");
    assertThat(watcher.take()).hasSize(2);

    for (String copied : List.of("", "a\n", "a\nb\n")) {
      Files.writeString(file, copied);
      assertThat(watcher.take()).isEmpty();
    }
    Files.writeString(file, "c\n");
    assertThat(watcher.list().after(3000).take()).containsExactly("c");
    assertThat(watcher.notices).containsExactly(Warning.FILE_REPLACED);
  }

  @Test
  void aRemovedFileIsForgottenAndItsNameCanBeUsedAgain() throws IOException {
    Path file = append("f", "a\n");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
    assertThat(watcher.take()).containsExactly("a");

    Files.delete(file);
    assertThat(watcher.take()).isEmpty();
    append("f", "a\n");
    assertThat(watcher.take()).containsExactly("a");

    Files.delete(file);
    assertThat(watcher.list().after(61_000).list().filesKnown()).isZero();
    assertThat(watcher.notices).isEmpty();
  }

  @Test
  void aFileThatIsRemovedTooEarlyIsReported() throws IOException {
    Path file = append("f", "a\n");
    watcher.list();
    Files.delete(file);
    assertThat(watcher.take()).isEmpty();
    assertThat(watcher.notices).containsExactly(Warning.FILE_GONE);
  }

  @Test
  void aCompressedFileWaitsUntilItIsWholeAndMayNotGrowThen() throws IOException {
    List<String> lines = IntStream.range(0, 100).mapToObj(n -> "line " + n).toList();
    byte[] whole = gzip(String.join("\n", lines));
    append("f.gz", Arrays.copyOf(whole, 100));
    assertThat(watcher.take()).isEmpty();
    assertThat(watcher.holdsMarksBack()).isTrue();

    append("f.gz", Arrays.copyOfRange(whole, 100, whole.length));
    assertThat(watcher.list().list().read(3).restart().take()).isEqualTo(lines);

    append("f.gz", gzip("more\n"));
    assertThatThrownBy(watcher::take)
        .isInstanceOf(DataException.class)
        .hasMessageContaining("f.gz has grown since it was read");
  }

  @Test
  void aDownloadIsReadUnderItsFinalName() throws IOException {
    Path draft = append("f.gz.part", gzip("a\n"));
    assertThat(watcher.take()).isEmpty();

    Files.move(draft, in.resolve("f.gz"));
    append("stays.tmp", "b\n");
    assertThat(watcher.take()).containsExactly("a");
    assertThat(watcher.after(Watcher.SETTLE_MILLIS).take()).containsExactly("b");
  }

  @Test
  void aRecordOfCsvWaitsForItsClosingQuote() throws IOException {
    Watcher csv =
        new Watcher(
            "file:" + in,
            new CsvInput("", new CsvDialect(',', true, true), false, List.of()).fileFormat());
    append("f", "1,a\n");
    assertThat(csv.take()).containsExactly("1,a");
    append("f", "2,\"b\n");
    assertThat(csv.take()).isEmpty();
    append("f", "c\"\n");
    assertThat(csv.take()).containsExactly("2,\"b", "c\"");
  }

  @Test
  void aLargeFileIsShared() throws IOException {
    append("f", ("x".repeat(1023) + "\n").repeat(17 << 10));
    WatchedFolder folder =
        new WatchedFolder("file:" + in, LINES, new WatchSettings(1, 1, ""), List.of());
    assertThat(new Survey(folder, List.of()).look(1, 0).pieces())
        .extracting(Piece::bytes)
        .containsExactly(17L << 19, 17L << 19);
  }
}
