package dev.pannage.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.memory.Memory;
import dev.pannage.record.TestRecords;
import dev.pannage.record.TestRecords.Entry;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombinerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "100000000, 500, 500",
    "100000000, 100000000, 200000",
    "100000, 1500, 190000",
    "4096, 500, 200000"
  })
  void keepsEverySumAndShrinksWhatItCan(long budget, int keys, int mostRecords) {
    List<Entry> entries = TestRecords.random(4, 200_000, keys);
    Reduction[] sum = {Reduction.SUM};
    for (Merger merger : List.of(new NumberMerger(sum), new ValueMerger(sum))) {
      TestRecords combined = new TestRecords();
      try (Memory memory = TestRecords.memory(budget, folder)) {
        TestRecords.write(entries, 0, new Combiner(memory, merger, combined));
      }
      assertThat(combined.entries.size()).isLessThanOrEqualTo(mostRecords);
      assertThat(sums(combined.entries).equals(sums(entries))).isTrue();
    }
  }

  private static Map<String, Long> sums(List<Entry> entries) {
    return entries.stream()
        .collect(Collectors.groupingBy(Entry::key, Collectors.summingLong(Entry::payload)));
  }
}
