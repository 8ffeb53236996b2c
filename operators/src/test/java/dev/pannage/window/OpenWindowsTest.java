package dev.pannage.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.aggregate.Combiner;
import dev.pannage.aggregate.NumberMerger;
import dev.pannage.aggregate.Reduction;
import dev.pannage.data.RowReader;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordWriter;
import dev.pannage.record.TestRecords;
import dev.pannage.site.Clock;
import dev.pannage.site.Workspace;
import dev.pannage.sort.GroupConsumer;
import dev.pannage.sort.Groups;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sums by window and key against a map, with memory to spare and without. */
class OpenWindowsTest implements GroupConsumer {
  @TempDir Path folder;
  private final Map<List<Long>, Long> sums = new HashMap<>();
  private Memory memory;

  @Override
  public void group(Groups group) {
    RowReader key = group.key(2);
    List<Long> windowAndKey = List.of(key.readLong(), key.readLong());
    long sum = 0;
    while (group.nextRecord()) {
      sum += group.row.readLong();
    }
    assertThat(sums.put(windowAndKey, sum)).isNull();
  }

  @Override
  public void finish() {}

  private OpenWindows open(long budget) {
    memory = TestRecords.memory(budget, folder);
    Workspace task = new Workspace(memory.spillSpace(), new Clock("UTC", 0), 0);
    return OpenWindows.open(task, memory, 1, this);
  }

  @AfterEach
  void free() {
    memory.close();
    memory.spillSpace().close();
  }

  private static void write(RecordWriter writer, long closing, long key) {
    int record = writer.beginRecord();
    writer.keyLong(closing);
    writer.keyLong(key);
    writer.endKey(record, 0);
    writer.writeLong(1);
    writer.endRecord(record);
  }

  @ParameterizedTest
  @CsvSource({"64000000, 3", "64000000, 5000", "65536, 3", "65536, 5000"})
  void eachWindowClosesOnceWithAllItsRecordsAndIsFreed(long budget, int openAtOnce) {
    OpenWindows windows = open(budget);
    RecordWriter writer = new RecordWriter(windows);
    Map<List<Long>, Long> open = new HashMap<>();
    Random random = new Random(5);
    for (long time = -2L * openAtOnce; time < openAtOnce; time += openAtOnce / 2) {
      for (int row = 0; row < 20_000; row++) {
        List<Long> key = List.of(time + 1 + random.nextInt(openAtOnce), random.nextLong(5));
        write(writer, key.get(0), key.get(1));
        open.merge(key, 1L, Long::sum);
      }
      writer.flush();
      long closed = time + openAtOnce / 2;
      Map<List<Long>, Long> expected = new HashMap<>(open);
      expected.keySet().removeIf(key -> key.get(0) > closed);
      open.keySet().removeAll(expected.keySet());
      sums.clear();

      windows.closeThrough(closed);

      assertThat(sums).isEqualTo(expected);
    }
    windows.closeThrough(Long.MAX_VALUE);
    assertThat(windows.size()).isZero();
    assertThat(memory.allocate((int) budget, Memory.Use.COMBINER)).isNotNull();
  }

  @Test
  void anAggregateKeepsItsKeysAndNotItsRows() {
    int keys = 200_000;
    OpenWindows windows = open(64 << 20);
    Compactor compactor = windows.compactor(0, Compactor.Payload.PARTIALS);
    compactor.use(
        new Combiner(memory, new NumberMerger(new Reduction[] {Reduction.SUM}), compactor));
    RecordWriter writer = new RecordWriter(windows);
    write(writer, 1, 0);
    writer.flush();
    long recordBytes = windows.size();
    for (int row = 1; row < 8 * keys; row++) {
      write(writer, 1, row % keys);
    }
    writer.flush();

    assertThat(windows.size()).isLessThanOrEqualTo(2L * keys * recordBytes);
    windows.closeThrough(1);
    assertThat(sums).hasSize(keys);
    assertThat(Set.copyOf(sums.values())).containsExactly(8L);
  }
}
