package dev.pannage.bin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.data.BagBuilder;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowCursor;
import dev.pannage.data.SpillSpace;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.io.Parts;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinStorageTest {
  @TempDir Path folder;

  private final Random random = new Random(1);

  @Test
  void readsWhatItWritesHoweverTheFileIsCut() throws IOException {
    for (int round = 0; round < 40; round++) {
      List<Tuple> rows = Stream.generate(() -> tuple(0)).limit(random.nextInt(60)).toList();
      Path file = Parts.write(folder.resolve("part"), new BinOutput(), rows);
      long splitSize = 1 + Files.size(file) / (1 + random.nextInt(40));
      assertThat(read(file, splitSize).equals(rows.stream().map(BinStorageTest::bytes).toList()))
          .as("round %d", round)
          .isTrue();
    }
  }

  @Test
  void hasPigsLayout() throws IOException {
    Tuple row = Tuple.of(7, Text.of("a"), null, Tuple.of(true));
    Path file = Parts.write(folder.resolve("part"), new BinOutput(), List.of(row));
    assertThat(HexFormat.of().formatHex(Files.readAllBytes(file)))
        .isEqualTo("0102036e00000004" + "0a00000007" + "37000161" + "01" + "6e000000010501");
  }

  @Test
  void noRangeMissesACutOrABrokenRow() throws IOException {
    List<Tuple> rows = Collections.nCopies(6, Tuple.of(Text.of("abc")));
    byte[] whole = Files.readAllBytes(Parts.write(folder.resolve("part"), new BinOutput(), rows));
    for (int splitSize : List.of(5, 14, 30, 1000)) {
      for (int at = 0; at < whole.length; at++) {
        byte[] broken = whole.clone();
        broken[at] = -1;
        Path file = Files.write(folder.resolve("broken"), broken);
        assertThatThrownBy(() -> read(file, splitSize)).isInstanceOf(IOException.class);
        if (at % (whole.length / rows.size()) != 0) {
          Files.write(file, Arrays.copyOf(whole, at));
          assertThatThrownBy(() -> read(file, splitSize)).isInstanceOf(IOException.class);
        }
      }
    }
  }

  private Tuple tuple(int depth) {
    return Tuple.of(Stream.generate(() -> value(depth)).limit(random.nextInt(5)).toArray());
  }

  private Object value(int depth) {
    return switch (random.nextInt(depth < 2 ? 15 : 12)) {
      case 0 -> null;
      case 1 -> random.nextBoolean();
      case 2 -> BinCode.ROW;
      case 3 -> random.nextLong();
      case 4 -> random.nextFloat();
      case 5 -> random.nextDouble();
      case 6 -> new DateTime(random.nextInt(), DateTimeZone.forOffsetHoursMinutes(-3, -30));
      case 7 -> Bytes.of("raw".repeat(random.nextInt(50)));
      case 8 -> Text.of("é".repeat(random.nextInt(20) == 0 ? 40_000 : random.nextInt(9)));
      case 9 -> BigInteger.TEN.pow(random.nextInt(30)).negate();
      case 10 -> new BigDecimal("1.50");
      case 11 -> random.nextInt();
      case 12 -> tuple(depth + 1);
      case 13 -> PigMap.of(Collections.singletonMap("key", value(depth + 1)));
      default -> {
        BagBuilder bag = new BagBuilder(SpillSpace.unused());
        Stream.generate(() -> tuple(depth + 1)).limit(random.nextInt(3)).forEach(bag::addRow);
        yield bag.build();
      }
    };
  }

  private static ByteBuffer bytes(Tuple row) {
    return ByteBuffer.wrap(row.bytes, row.start, row.length());
  }

  private static List<ByteBuffer> read(Path file, long splitSize) throws IOException {
    List<ByteBuffer> rows = new ArrayList<>();
    RowCursor row = new RowCursor();
    Parts.read(
        file,
        new BinInput(""),
        splitSize,
        chunk -> {
          for (row.pointAtRows(chunk.bytes, chunk.size); row.next(); ) {
            rows.add(bytes(row.rest()));
          }
        });
    return rows;
  }
}
