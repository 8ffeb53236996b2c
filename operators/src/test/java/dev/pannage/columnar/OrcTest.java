package dev.pannage.columnar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.container.ContainerFormat;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.joda.time.DateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrcTest {
  private static final Shelf SHELF = new Shelf(ContainerFormat.Family.ORC, Map.of());

  @TempDir Path folder;

  @Test
  void readsTheTypesThatOnlyOtherToolsWrite() throws IOException {
    TypeDescription schema =
        TypeDescription.fromString("struct<a:tinyint,b:date,c:char(4),d:uniontype<int,string>>");
    VectorizedRowBatch batch = schema.createRowBatch();
    batch.reset();
    batch.size = 1;
    ((LongColumnVector) batch.cols[0]).vector[0] = -3;
    ((LongColumnVector) batch.cols[1]).vector[0] = 365;
    ((BytesColumnVector) batch.cols[2]).setVal(0, "ab".getBytes(StandardCharsets.UTF_8));
    ((LongColumnVector) ((UnionColumnVector) batch.cols[3]).fields[0]).vector[0] = 9;
    Configuration hadoop = new Configuration();
    OrcFile.WriterOptions settings =
        OrcFile.writerOptions(hadoop)
            .setSchema(schema)
            .fileSystem(FileSystem.getLocal(hadoop).getRaw());
    try (Writer file =
        OrcFile.createWriter(
            new org.apache.hadoop.fs.Path(folder.resolve("a").toUri()), settings)) {
      file.addRowBatch(batch);
    }
    assertThat(SHELF.load(folder)).containsExactly("(-3,1971-01-01T00:00:00.000Z,ab  ,9)");
  }

  @Test
  void keepsDatetimesAndDecimals() throws IOException {
    List<Field> schema =
        List.of(new Field("t", Type.of(Kind.DATETIME)), new Field("d", Type.of(Kind.BIGDECIMAL)));
    SHELF.store(
        folder.resolve("a"),
        schema,
        List.of(
            Tuple.of(DateTime.parse("2020-05-17T10:00:00.123+02:00"), new BigDecimal("1.50")),
            Tuple.of(new DateTime(-1500), new BigDecimal("-1e19"))));
    assertThat(SHELF.load(folder))
        .containsExactly(
            "(2020-05-17T08:00:00.123Z,1.5)", "(1969-12-31T23:59:58.500Z,-10000000000000000000)");
    assertThatThrownBy(
            () ->
                SHELF.store(
                    folder.resolve("a"), schema, List.of(Tuple.of(null, new BigDecimal("1e20")))))
        .hasMessageContaining("more than the 20 digits");
  }

  @Test
  void findsMovedAndRenamedColumnsInOlderFiles() throws IOException {
    Field id = new Field("id", Type.INT);
    Field name = new Field("name", Type.CHARARRAY);
    store("a", 1, List.of(name, id), Tuple.of(Text.of("ann"), 1));
    store(
        "b", 2, List.of(id.withName("_col0"), name.withName("_col1")), Tuple.of(2, Text.of("bob")));
    store(
        "c",
        3,
        List.of(new Field("id", Type.DOUBLE), name, id.withName("kg")),
        Tuple.of(3.5, Text.of("cid"), 80));
    Files.createFile(folder.resolve("d"));
    assertThat(SHELF.load(folder)).containsExactly("(1.0,ann,)", "(2.0,bob,)", "(3.5,cid,80)");
    store("e", 4, List.of(id), Tuple.of(4));
    assertThatThrownBy(() -> SHELF.load(folder))
        .hasMessage("it has double in 'id', where the newest file has int");
  }

  private void store(String name, int day, List<Field> schema, Tuple row) throws IOException {
    SHELF.store(folder.resolve(name), schema, List.of(row));
    Files.setLastModifiedTime(folder.resolve(name), FileTime.from(day, TimeUnit.DAYS));
  }
}
