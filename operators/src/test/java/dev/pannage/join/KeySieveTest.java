package dev.pannage.join;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.data.RowReader;
import dev.pannage.memory.Memory;
import dev.pannage.record.Payloads;
import dev.pannage.record.RecordSink;
import dev.pannage.record.RecordWriter;
import dev.pannage.record.RowConsumer;
import dev.pannage.record.TestRecords;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeySieveTest {
  private static final int CAPACITY = KeySieve.capacity(1 << 16);

  @TempDir Path folder;

  private static void write(IntStream keys, RecordSink sink) {
    RecordWriter writer = new RecordWriter(sink);
    keys.forEach(
        key -> {
          int record = writer.beginRecord();
          writer.keyInt(key);
          writer.endKey(record, 0);
          writer.writeInt(key);
          writer.endRecord(record);
        });
    writer.finish();
  }

  private static RecordSink into(Set<Integer> keys) {
    return new Payloads(
        new RowConsumer() {
          @Override
          public void row(RowReader row) {
            keys.add(row.readInt());
          }

          @Override
          public void finish() {}
        });
  }

  /** Which of the keys below 50,000 pass, when every tenth is listed. */
  private Set<Integer> passing(long budget, int maxKeys) {
    Set<Integer> listed = new HashSet<>();
    Set<Integer> passed = new HashSet<>();
    try (Memory memory = TestRecords.memory(budget, folder)) {
      KeySieve sieve = new KeySieve(memory, CAPACITY, into(passed));
      write(
          IntStream.range(0, 5000).map(i -> 10 * i),
          new KeyLister(into(listed), sieve.lists(), maxKeys));
      write(IntStream.range(0, 50_000), sieve);
    }
    assertThat(listed).hasSize(5000);
    assertThat(passed.containsAll(listed)).isTrue();
    return passed;
  }

  @Test
  void dropsNearlyAllThatCannotMatch() {
    assertThat(passing(1 << 20, 5000)).hasSizeLessThan(5500);
  }

  @Test
  void dropsNothingWhenTheListIsCutShort() {
    assertThat(passing(1 << 20, 4999)).hasSize(50_000);
  }

  @Test
  void dropsNothingWithoutMemory() {
    assertThat(passing(4096, 5000)).hasSize(50_000);
  }
}
