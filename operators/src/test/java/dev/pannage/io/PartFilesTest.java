package dev.pannage.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.exchange.Block;
import dev.pannage.exchange.BlockType;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.io.FinalizeOnMaster;
import org.apache.flink.api.common.io.OutputFormat;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartFilesTest {
  @TempDir Path folder;

  private record Attempt(int getNumTasks, int getTaskNumber, int getAttemptNumber)
      implements OutputFormat.InitializationContext {}

  private record Finished(List<Integer> attempts) implements FinalizeOnMaster.FinalizationContext {
    @Override
    public int getParallelism() {
      return attempts.size();
    }

    @Override
    public int getFinishedAttempt(int task) {
      return attempts.get(task);
    }
  }

  @Test
  void keepsOnlyTheFinishedAttempts() throws IOException {
    PartFiles files = new PartFiles(output("out", false), true);
    files.initializeGlobal(2);
    write(files, 0, 0, "lost\n");
    write(files, 0, 1, "a\n");
    write(files, 1, 0, "b\n");
    assertThat(folder.resolve("out")).doesNotExist();
    files.finalizeGlobal(new Finished(List.of(1, 0)));
    files.discard();
    assertThat(tree())
        .containsExactly("out", "out/_SUCCESS", "out/part-r-00000", "out/part-r-00001");
    assertThat(folder.resolve("out/part-r-00000")).hasContent("a\n");
  }

  @Test
  void theSecondOfTwoRunsFailsAndLeavesNothing() throws IOException {
    PartFiles first = written(output("out", false), "first\n");
    PartFiles second = written(output("out", false), "second\n");
    commit(first);
    assertThatThrownBy(() -> commit(second)).hasMessageContaining("out exists already");
    assertThat(tree()).containsExactly("out", "out/_SUCCESS", "out/part-m-00000");
    assertThat(folder.resolve("out/part-m-00000")).hasContent("first\n");
  }

  @Test
  void oldDataGoesOnlyWhenTheRunThatOverwritesItSucceeds() throws IOException {
    Path kept =
        Files.writeString(Files.createDirectory(folder.resolve("linked")).resolve("kept"), "");
    commit(written(output("out", false), "old\n"));
    Files.createSymbolicLink(folder.resolve("out/link"), kept.getParent());
    written(output("out", true), "failed\n").discard();
    assertThat(folder.resolve("out/part-m-00000")).hasContent("old\n");
    commit(written(output("out", true), "new\n"));
    assertThat(folder.resolve("out/part-m-00000")).hasContent("new\n");
    assertThat(tree())
        .containsExactly("linked", "linked/kept", "out", "out/_SUCCESS", "out/part-m-00000");
  }

  @ParameterizedTest
  @CsvSource({"out.gz, part-m-00000.gz", "out.bz2, part-m-00000.bz2"})
  void compressesByTheTargetsSuffix(String target, String part) throws IOException {
    commit(written(output(target, false), "a\n"));
    Path file = folder.resolve(target).resolve(part);
    try (InputStream in =
        Compression.of(new org.apache.flink.core.fs.Path(part))
            .decompress(Files.newInputStream(file))) {
      assertThat(in).hasContent("a\n");
    }
  }

  @Test
  void checksTheTargetAndTouchesNothing() throws IOException {
    Files.writeString(folder.resolve("file"), "");
    output("new/deep", false).check();
    output("file", true).check();
    assertThatThrownBy(() -> output("file", false).check()).hasMessageContaining("exists already");
    assertThatThrownBy(() -> output("file/a/b", false).check())
        .hasMessageEndingWith("file is a file, not a folder");
    assertThat(tree()).containsExactly("file");
  }

  @Test
  void writesASchemaThatReadsBack() throws IOException {
    List<Field> schema =
        List.of(
            new Field("a::b", Type.bag(List.of(new Field("n", Type.INT)))),
            new Field("any", Type.bag(null)),
            new Field("m", Type.map(Type.DOUBLE)),
            Field.unnamed(Type.of(Kind.MAP)));
    commit(written(new PartFolder(folder + "/out", new TextLines(',', schema), false), ""));
    assertThat(folder.resolve("out/.pig_header")).hasContent("a::b,any,m,$3\n");
    assertThat(SchemaFile.SOURCE.read(folder + "/out")).isEqualTo(schema);
    assertThat(SchemaFile.SOURCE.read(folder + "/missing," + folder + "/o*/part*"))
        .isEqualTo(schema);
    assertThat(SchemaFile.SOURCE.read(folder.toString())).isNull();
    Files.writeString(folder.resolve("out/.pig_schema"), "{\"fields\":");
    assertThatThrownBy(() -> SchemaFile.SOURCE.read(folder + "/out"))
        .hasMessageContaining(".pig_schema: it is not a Pig schema");
  }

  @Test
  void writesTheJsonThatPigWrites() throws IOException {
    assertThat(SchemaJson.write(List.of(new Field("x", Type.INT))))
        .asString(StandardCharsets.UTF_8)
        .isEqualTo(
            """
            {"fields":[{"name":"x","type":10,"description":"autogenerated from Pig Field Schema",\
            "schema":null}],"version":0,"sortKeys":[],"sortKeyOrders":[]}""");
  }

  private PartFolder output(String name, boolean overwrite) {
    return new PartFolder(folder.resolve(name).toString(), new TextLines('\t', null), overwrite);
  }

  private static PartFiles written(PartFolder target, String lines) throws IOException {
    PartFiles files = new PartFiles(target, false);
    files.initializeGlobal(1);
    write(files, 0, 0, lines);
    return files;
  }

  private static void commit(PartFiles files) {
    files.finalizeGlobal(new Finished(List.of(0)));
  }

  /** Writes as a task does: with a copy of the format, and a block that has been serialized. */
  private static void write(PartFiles files, int task, int attempt, String lines)
      throws IOException {
    PartFiles copy = InstantiationUtil.cloneUnchecked(files);
    Block block = new Block();
    block.bytes = (lines + "stale").getBytes(StandardCharsets.UTF_8);
    block.size = lines.length();
    copy.open(new Attempt(2, task, attempt));
    copy.writeRecord(BlockType.INSTANCE.createSerializer(null).copy(block));
    copy.close();
  }

  private List<String> tree() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.skip(1).map(path -> folder.relativize(path).toString()).sorted().toList();
    }
  }
}
