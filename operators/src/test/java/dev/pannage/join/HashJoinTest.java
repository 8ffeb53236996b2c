package dev.pannage.join;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.data.RowReader;
import dev.pannage.memory.Memory;
import dev.pannage.record.TestRecords;
import dev.pannage.record.TestRecords.Entry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HashJoinTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "100000000, true",
    "100000000, false",
    "200000, true",
    "600000, false",
    "40000, true",
    "4096, false"
  })
  void pairsTheSameWhetherOrNotTheTableFits(long budget, boolean keepsProbe) {
    List<Entry> build = TestRecords.random(5, 20_000, 30_000);
    List<Entry> probe = TestRecords.random(6, 10_000, 40_000);
    List<String> pairs = new ArrayList<>();
    try (Memory memory = TestRecords.memory(budget, folder)) {
      HashJoin join =
          new HashJoin(
              memory,
              keepsProbe,
              new PairConsumer() {
                @Override
                public void pair(RowReader left, RowReader right) {
                  pairs.add(left.readValue() + " " + right.readValue());
                }

                @Override
                public void finish() {}
              });
      TestRecords.write(build, GroupJoin.BUILD, join.buildSide());
      TestRecords.write(probe, GroupJoin.PROBE, join);
    }
    Map<String, List<Entry>> byKey = build.stream().collect(Collectors.groupingBy(Entry::key));
    List<String> expected = new ArrayList<>();
    for (Entry row : probe) {
      byKey
          .getOrDefault(row.key(), List.of())
          .forEach(match -> expected.add(match.payload() + " " + row.payload()));
      if (keepsProbe && !byKey.containsKey(row.key())) {
        expected.add("null " + row.payload());
      }
    }
    assertThat(pairs.stream().sorted().toList()).isEqualTo(expected.stream().sorted().toList());
  }
}
