package dev.pannage.columnar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.container.Container;
import dev.pannage.container.ContainerFormat.Family;
import dev.pannage.data.Bytes;
import dev.pannage.data.DataException;
import dev.pannage.data.PigMap;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.io.Condition;
import dev.pannage.io.Selection;
import dev.pannage.site.Warning;
import dev.pannage.site.WarningCount;
import dev.pannage.site.Workspace;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for all three formats. */
class ContainersTest {
  private static final List<Field> POINT =
      List.of(
          new Field("x", Type.INT),
          new Field("tags", Type.bag(List.of(new Field("tag", Type.CHARARRAY)))));
  private static final List<Field> NESTED =
      List.of(
          new Field("n", Type.LONG),
          new Field("flag", Type.BOOLEAN),
          new Field("f", Type.of(Kind.FLOAT)),
          new Field("d", Type.DOUBLE),
          new Field("raw", Type.BYTEARRAY),
          new Field("point", Type.tuple(POINT)),
          new Field("path", Type.bag(POINT)),
          new Field("named", Type.map(Type.tuple(POINT))),
          new Field("lists", Type.map(Type.bag(POINT))));
  private static final List<Field> FLAT =
      List.of(
          new Field("id", Type.INT),
          new Field("name", Type.CHARARRAY),
          new Field("price", Type.DOUBLE));
  private static final Map<String, String> SMALL_BLOCKS =
      Map.of(
          "avro.mapred.sync.interval",
          "2000",
          "parquet.block.size",
          "20000",
          "parquet.page.size",
          "1000",
          "stripeSize",
          "1000",
          "rowIndexStride",
          "1000",
          "orc.rows.between.memory.checks",
          "1000");

  @TempDir Path folder;
  private final Random random = new Random(7);

  @ParameterizedTest
  @EnumSource(Family.class)
  void givesEachNestedRowOnceHoweverTheFileIsCut(Family family) throws IOException {
    Shelf shelf = new Shelf(family, SMALL_BLOCKS);
    List<Tuple> rows = Stream.generate(() -> tuple(NESTED)).limit(5000).toList();
    shelf.store(file(), NESTED, rows);
    for (int ranges : new int[] {1, 2, 23}) {
      assertThat(shelf.load(file(), shelf.layout(file()), Selection.ALL, ranges, Shelf.workspace()))
          .isEqualTo(rows.stream().map(Shelf::show).toList());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "AVRO, deflate",
    "AVRO, snappy",
    "AVRO, zstandard",
    "AVRO, bzip2",
    "AVRO, xz",
    "PARQUET, gzip",
    "PARQUET, snappy",
    "PARQUET, zstd",
    "PARQUET, lz4_raw",
    "ORC, zlib",
    "ORC, snappy",
    "ORC, zstd",
    "ORC, lz4",
    "ORC, lzo"
  })
  void compresses(Family family, String codec) throws IOException {
    Path plain = folder.resolve("plain");
    new Shelf(family, Map.of("compress", "none")).store(plain, FLAT, flatRows());
    Shelf shelf =
        new Shelf(
            family,
            Map.of(
                "mapred.output.compress",
                "true",
                "avro.output.codec",
                codec,
                "parquet.compression",
                codec,
                "compress",
                codec));
    shelf.store(file(), FLAT, flatRows());
    assertThat(Files.size(file())).isLessThan(Files.size(plain));
    assertThat(shelf.load(file())).isEqualTo(flatRows().stream().map(Shelf::show).toList());
  }

  @ParameterizedTest
  @EnumSource(Family.class)
  void keepsTheSchemaOfAnEmptyRelation(Family family) throws IOException {
    Shelf shelf = new Shelf(family, Map.of());
    shelf.store(file(), FLAT, List.of());
    assertThat(shelf.layout(file()).fields()).isEqualTo(FLAT);
    assertThat(shelf.load(file())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Family.class)
  void decodesOnlyTheMembersThatAreRead(Family family) throws IOException {
    Shelf shelf = new Shelf(family, Map.of());
    shelf.store(file(), FLAT, flatRows().subList(1, 3));
    assertThat(select(shelf, new Selection(List.of(1), List.of())))
        .containsExactly("(,name 00001)", "(,name 00002)");
    assertThat(select(shelf, new Selection(List.of(), List.of()))).containsExactly("()", "()");
  }

  @ParameterizedTest
  @EnumSource(names = {"PARQUET", "ORC"})
  void skipsRowGroupsButNoRowThatPasses(Family family) throws IOException {
    Shelf shelf = new Shelf(family, SMALL_BLOCKS);
    List<Tuple> rows = flatRows();
    shelf.store(file(), FLAT, rows);
    List<Object> constants = List.of(4000, Text.of("name 04000"), 2000.0);
    for (int member = 0; member < constants.size(); member++) {
      for (Condition.Test test : Condition.Test.values()) {
        Object constant = constants.get(member);
        int position = member;
        Condition condition =
            new Condition(
                member, test, test.name().endsWith("NULL") ? List.of() : List.of(constant));
        Set<String> read = new HashSet<>(select(shelf, new Selection(null, List.of(condition))));
        assertThat(
                rows.stream()
                    .filter(row -> passes(row.get(position), test, constant))
                    .map(Shelf::show))
            .as("%s", condition)
            .isNotEmpty()
            .allMatch(read::contains);
        if (EnumSet.of(
                Condition.Test.EQUAL,
                Condition.Test.IN,
                Condition.Test.LESS,
                Condition.Test.IS_NULL)
            .contains(test)) {
          assertThat(read.size()).as("%s", condition).isLessThan(rows.size() * 3 / 4);
        }
      }
    }
  }

  private static boolean passes(Object value, Condition.Test test, Object constant) {
    if (value == null) {
      return test == Condition.Test.IS_NULL;
    }
    int order = Values.compare(value, constant);
    return switch (test) {
      case EQUAL, IN -> order == 0;
      case NOT_EQUAL -> order != 0;
      case LESS -> order < 0;
      case LESS_OR_EQUAL -> order <= 0;
      case GREATER -> order > 0;
      case GREATER_OR_EQUAL -> order >= 0;
      case IS_NULL -> false;
      case IS_NOT_NULL -> true;
    };
  }

  @ParameterizedTest
  @EnumSource(Family.class)
  void refusesAFileThatIsCutShortOrOfAnotherKind(Family family) throws IOException {
    Shelf shelf = new Shelf(family, SMALL_BLOCKS);
    shelf.store(file(), FLAT, flatRows());
    Container.Layout layout = shelf.layout(file());
    byte[] whole = Files.readAllBytes(file());
    for (int length : new int[] {3, 40, whole.length / 2, whole.length - 20, whole.length - 1}) {
      Files.write(file(), Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> shelf.load(file(), layout, Selection.ALL, 3, Shelf.workspace()))
          .as("%d bytes", length)
          .isInstanceOf(IOException.class);
    }
    Files.writeString(file(), "ann\t70\nbob\t90\ncid\t80\ndot\t60\n");
    assertThatThrownBy(() -> shelf.layout(file()))
        .isInstanceOf(DataException.class)
        .hasMessageStartingWith(
            "cannot read " + file() + ": it is damaged, cut short or not " + family);
  }

  @ParameterizedTest
  @EnumSource(Family.class)
  void repairsAndReportsTextThatIsNotUtf8(Family family) throws IOException {
    Shelf shelf = new Shelf(family, Map.of());
    byte[] latin1 = "café".getBytes(StandardCharsets.ISO_8859_1);
    shelf.store(file(), FLAT, List.of(Tuple.of(1, new Text(latin1, 0, latin1.length), 2.5)));
    Workspace workspace = Shelf.workspace();
    assertThat(shelf.load(file(), shelf.layout(file()), Selection.ALL, 1, workspace))
        .containsExactly("(1,caf\uFFFD,2.5)");
    assertThat(workspace.warnings())
        .extracting(WarningCount::warning)
        .containsExactly(Warning.INVALID_UTF8);
  }

  private Path file() {
    return folder.resolve("part");
  }

  private List<String> select(Shelf shelf, Selection selection) throws IOException {
    return shelf.load(file(), shelf.layout(file()), selection, 1, Shelf.workspace());
  }

  /** Rows that rise in every field, but for one of nulls and one NaN among the small prices. */
  private static List<Tuple> flatRows() {
    return IntStream.range(0, 10_000)
        .mapToObj(
            i ->
                i == 9000
                    ? Tuple.of(null, null, null)
                    : Tuple.of(i, Text.of("name %05d".formatted(i)), i == 5 ? Double.NaN : i / 2.0))
        .toList();
  }

  private Tuple tuple(List<Field> fields) {
    return Tuple.of(fields.stream().map(field -> value(field.type())).toArray());
  }

  private Object value(Type type) {
    if (random.nextInt(5) == 0) {
      return null;
    }
    int size = random.nextInt(4);
    return switch (type.kind()) {
      case BOOLEAN -> random.nextBoolean();
      case INT -> random.nextInt();
      case LONG -> random.nextLong();
      case FLOAT -> random.nextFloat();
      case DOUBLE -> random.nextGaussian();
      case CHARARRAY -> Text.of("é🐖x".repeat(size * size * size));
      case TUPLE -> tuple(type.members());
      case BAG ->
          Shelf.bag(Stream.generate(() -> tuple(type.members())).limit(size).toArray(Tuple[]::new));
      case MAP -> {
        Map<String, Object> entries = new HashMap<>();
        IntStream.range(0, size).forEach(i -> entries.put("k" + i, value(type.mapValue())));
        yield PigMap.of(entries);
      }
      default -> Bytes.of(Long.toString(random.nextLong()).repeat(size * size));
    };
  }
}
