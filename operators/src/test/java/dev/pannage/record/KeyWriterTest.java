package dev.pannage.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Bytes;
import dev.pannage.data.PigMap;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.Test;

class KeyWriterTest {
  private static final List<Object> EXACT =
      List.of(
          false,
          true,
          Integer.MIN_VALUE,
          -1,
          0,
          256,
          Long.MIN_VALUE,
          7L,
          Float.NEGATIVE_INFINITY,
          -0.0f,
          0.0f,
          Float.NaN,
          -1e300,
          -Double.MIN_VALUE,
          2.5,
          Double.NaN,
          Bytes.of(""),
          Bytes.of("\0"),
          Bytes.of("\1\2"),
          Bytes.of("é"),
          Text.of(""),
          Text.of("a"),
          Text.of("a\0"),
          Text.of("abcdefgh"),
          Text.of("abcdefgh\1"),
          Tuple.of(),
          Tuple.of(9),
          Tuple.of(null, 1),
          Tuple.of(1, Text.of("x")));

  private static final List<Object> LOSSY =
      List.of(
          new BigDecimal("-10"),
          new BigDecimal("-1.5"),
          new BigDecimal("-1"),
          new BigDecimal("0.00"),
          BigDecimal.ZERO,
          new BigDecimal("0.01"),
          new BigDecimal("1.0"),
          BigDecimal.ONE,
          new BigDecimal("1e30"),
          BigInteger.TEN,
          BigInteger.TWO.negate(),
          new DateTime(-5, DateTimeZone.UTC),
          new DateTime(5, DateTimeZone.forOffsetHours(3)),
          PigMap.of(Map.of("a", 1, "b", 2)),
          PigMap.of(Map.of("a", 2)),
          Text.of("\uFFFD"),
          Text.of("😀"));

  @Test
  void keysCompareAsTheirValuesDo() {
    List<Object> values = Stream.concat(EXACT.stream(), LOSSY.stream()).toList();
    for (Object left : values) {
      for (Object right : values) {
        assertThat(
                Integer.signum(
                    Records.compareKeys(recordOf(left, true), 0, recordOf(right, true), 0)))
            .as("%s and %s", TextWriter.toText(left), TextWriter.toText(right))
            .isEqualTo(Integer.signum(Values.compare(left, right)));
      }
    }
  }

  @Test
  void keysAreReadBack() {
    for (Object value : EXACT) {
      assertThat(
              Values.compare(new KeyReader().read(recordOf(value, false), 0, 1).readValue(), value))
          .as("%s", value)
          .isZero();
    }
  }

  private static byte[] recordOf(Object key, boolean utf16) {
    RecordWriter writer = new RecordWriter(new TestRecords());
    writer.utf16 = utf16;
    int record = writer.beginRecord();
    writer.keyValue(key);
    writer.endKey(record, 0);
    writer.endInnerRecord(record);
    return writer.toArray();
  }
}
