package dev.pannage.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.exchange.KeyGroups;
import dev.pannage.exchange.Router;
import dev.pannage.memory.Memory;
import dev.pannage.record.TestRecords;
import dev.pannage.record.TestRecords.Entry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SorterTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "4096, 100000",
    "4096, 7",
    "400000, 100000",
    "100000000, 100000",
    "100000000, 700",
    "100000000, 0"
  })
  void sortsStablyUpToTheLimit(long budget, int limit) {
    List<Entry> entries = TestRecords.random(1, 30_000, 5000);
    TestRecords sorted = new TestRecords();
    try (Memory memory = TestRecords.memory(budget, folder)) {
      TestRecords.write(entries, 0, new Sorting(memory, limit, sorted));
      assertThat(memory.spillSpace().filesMade() > 0).isEqualTo(budget <= 1_000_000);
    }
    assertThat(sorted.entries)
        .isEqualTo(entries.stream().sorted(Comparator.comparing(Entry::key)).limit(limit).toList());
  }

  @ParameterizedTest
  @ValueSource(longs = {4096, 100_000_000})
  void groupsEachKeyOnceInOrderOfArrival(long budget) {
    List<Entry> entries = TestRecords.random(2, 60_000, 3000);
    Map<String, List<Long>> groups = new HashMap<>();
    try (Memory memory = TestRecords.memory(budget, folder)) {
      TestRecords.write(
          entries,
          0,
          new Grouper(
              memory,
              false,
              new GroupConsumer() {
                @Override
                public void group(Groups group) {
                  List<Long> payloads = new ArrayList<>();
                  assertThat(groups.put(group.key(1).readKey().toString(), payloads)).isNull();
                  while (group.nextRecord()) {
                    payloads.add(group.row.readLong());
                  }
                }

                @Override
                public void finish() {}
              }));
    }
    assertThat(groups)
        .isEqualTo(
            entries.stream()
                .collect(
                    Collectors.groupingBy(
                        Entry::key, Collectors.mapping(Entry::payload, Collectors.toList()))));
  }

  @Test
  void manyTasksSendFewerSamplesOfLongKeysThatStillStandForAllRecords() {
    List<Entry> entries =
        IntStream.range(0, 8000).mapToObj(i -> new Entry(i + "x".repeat(240), i)).toList();
    TestRecords ofFew = new TestRecords();
    TestRecords ofMany = new TestRecords();
    TestRecords.write(
        entries, 0, new Sampler(new Sampler(new TestRecords(), ofMany, 1024), ofFew, 2));
    assertThat(ofFew.entries).hasSizeGreaterThan(500);
    assertThat(ofMany.entries).hasSizeBetween(150, 340);
    assertThat(ofMany.entries.stream().mapToLong(Entry::payload).sum()).isBetween(7500L, 8500L);
  }

  @Test
  void sampledRangesAreOrderedAndEven() {
    List<Entry> entries = TestRecords.random(3, 40_000, 1_000_000);
    Ranges ranges = new Ranges(4);
    TestRecords.write(entries, 0, new Sampler(new TestRecords(), ranges, 1));
    int[] routes = KeyGroups.routes(4);
    Map<Integer, TestRecords> received = new HashMap<>();
    TestRecords.write(
        entries,
        0,
        new Router(
            (content, rows, route) -> {
              received
                  .computeIfAbsent(route, key -> new TestRecords())
                  .add(content.bytes, 0, content.size);
              content.clear();
            },
            ranges,
            4));
    List<String> keys = new ArrayList<>();
    for (int route : routes) {
      assertThat(received.get(route).entries).hasSizeBetween(8000, 12_000);
      received.get(route).entries.stream().map(Entry::key).sorted().forEach(keys::add);
    }
    assertThat(keys).hasSameSizeAs(entries).isSorted();
  }
}
