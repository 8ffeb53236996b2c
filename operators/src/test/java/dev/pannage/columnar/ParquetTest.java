package dev.pannage.columnar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.container.Container;
import dev.pannage.container.ContainerFormat;
import dev.pannage.io.Selection;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that Parquet's own writer made, in the shapes that other tools give them. */
class ParquetTest {
  private static final Shelf SHELF = new Shelf(ContainerFormat.Family.PARQUET, Map.of());

  @TempDir Path folder;

  @Test
  void readsEveryStyleOfListAndMap() throws IOException {
    write(
        "a",
        """
        required group new (LIST) { repeated group list { optional int32 element; } }
        optional group old (LIST) { repeated int32 array; }
        repeated binary bare (STRING);
        optional group m (MAP) { repeated group key_value { required int32 key; optional double value; } }""",
        row -> {
          Group list = row.addGroup("new");
          list.addGroup("list").append("element", 1);
          list.addGroup("list");
          row.addGroup("old").append("array", 2).append("array", 3);
          row.append("bare", "x").append("bare", "y");
          Group map = row.addGroup("m");
          map.addGroup("key_value").append("key", 7).append("value", 0.5);
          map.addGroup("key_value").append("key", 7).append("value", 1.5);
        },
        row -> row.addGroup("new"));
    assertThat(Field.describe(SHELF.layout(folder).fields()))
        .isEqualTo(
            "new: {list: (element: int)},old: {value: (array: int)},bare: {value: (bare: chararray)},m: map[double]");
    assertThat(SHELF.load(folder))
        .containsExactly("({(1),()},{(2),(3)},{(x),(y)},[7#1.5])", "({},,{},)");
  }

  @Test
  void readsDecimalsAndUnsignedNumbersExactly() throws IOException {
    write(
        "a",
        "required int32 a (DECIMAL(9,2)); required int64 b (DECIMAL(18,3)); required binary c (DECIMAL(20,1)); required int32 d (UINT_32); required int64 e (UINT_64);",
        row ->
            row.append("a", -150)
                .append("b", 1L)
                .append("c", "A")
                .append("d", -1)
                .append("e", -1L));
    assertThat(SHELF.load(folder))
        .containsExactly("(-1.50,0.001,6.5,4294967295,18446744073709551615)");
  }

  @Test
  void readsTimesAsDatetimesOnRequest() throws IOException {
    write(
        "a",
        "required int32 a (DATE); required int64 b (TIMESTAMP(MICROS,true)); required int96 c;",
        row -> row.append("a", 1).append("b", -1L).append("c", new NanoTime(2_440_589, 5_000_000)));
    assertThat(
            load(
                SHELF,
                Stream.of("a", "b", "c")
                    .map(name -> new Field(name, Type.of(Kind.DATETIME)))
                    .toArray(Field[]::new)))
        .containsExactly(
            "(1970-01-02T00:00:00.000Z,1969-12-31T23:59:59.999Z,1970-01-02T00:00:00.005Z)");
  }

  @Test
  void mergesTheSchemasOfAllFiles() throws IOException {
    write(
        "a",
        "required int32 id; optional group t { optional int32 x; }",
        row -> row.append("id", 1).addGroup("t").append("x", 5));
    write(
        "b",
        "optional binary name (STRING); optional group t { optional int32 y; } required int32 id;",
        row -> row.append("name", "bob").append("id", 2).addGroup("t").append("y", 6));
    assertThat(SHELF.load(folder)).containsExactly("(1,(5,),)", "(2,(,6),bob)");
    assertThat(
            load(
                SHELF,
                new Field("t", Type.tuple(List.of(new Field("x", Type.LONG)))),
                new Field("id", Type.CHARARRAY)))
        .containsExactly("((5),1)", "((),2)");
    write("c", "required double id;", row -> row.append("id", 1.5));
    assertThatThrownBy(() -> SHELF.layout(folder))
        .hasMessageContaining("/c: its field 'id' is double, but int in an earlier file");
  }

  @Test
  void matchesByPositionOnRequest() throws IOException {
    write("a", "required int32 a; required binary b;", row -> row.append("a", 1).append("b", "x"));
    Shelf byPosition = new Shelf(ContainerFormat.Family.PARQUET, Map.of("by_position", ""));
    assertThat(
            load(
                byPosition,
                new Field("b", Type.DOUBLE),
                new Field("a", Type.CHARARRAY),
                new Field("c", Type.INT)))
        .containsExactly("(1.0,x,)");
  }

  @Test
  void noticesADamagedPage() throws IOException {
    write("a", "required int64 a;", row -> row.append("a", 0x4141414141414141L));
    Path file = folder.resolve("a");
    Files.writeString(
        file,
        Files.readString(file, StandardCharsets.ISO_8859_1).replace("AAAAAAAA", "AAAABAAA"),
        StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> SHELF.load(folder)).hasMessageContaining("it is damaged");
  }

  private List<String> load(Shelf shelf, Field... wanted) throws IOException {
    return shelf.load(
        folder, new Container.Layout(List.of(wanted), ""), Selection.ALL, 1, Shelf.workspace());
  }

  @SafeVarargs
  private void write(String name, String fields, Consumer<Group>... rows) throws IOException {
    MessageType schema = MessageTypeParser.parseMessageType("message m { " + fields + " }");
    try (ParquetWriter<Group> file =
        ExampleParquetWriter.builder(new LocalOutputFile(folder.resolve(name)))
            .withType(schema)
            .build()) {
      for (Consumer<Group> fill : rows) {
        Group row = new SimpleGroup(schema);
        fill.accept(row);
        file.write(row);
      }
    }
  }
}
