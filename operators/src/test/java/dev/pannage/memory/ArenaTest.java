package dev.pannage.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.record.TestRecords;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
  private static final int RECORD_BYTES = 1000;

  @TempDir Path folder;

  @Test
  void manySmallTablesFitSideBySide() {
    try (Memory memory = TestRecords.memory(128 << 20, folder)) {
      for (int table = 0; table < 16; table++) {
        assertThat(fill(new Arena(memory, Memory.Use.JOIN_TABLE), 1_500_000)).isEqualTo(1_500_000);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1 << 20, (64 << 20) - 1, (256 << 20) - 1})
  void oneArenaHasPagesForNearlyAllOfTheBudget(long budget) {
    try (Memory memory = TestRecords.memory(budget / 4096 * 4096, folder)) {
      assertThat(fill(new Arena(memory, Memory.Use.COMBINER), budget))
          .isGreaterThan(budget / 10 * 9);
    }
  }

  private static long fill(Arena arena, long bytes) {
    boolean hasRoom = true;
    while (hasRoom && arena.size() < bytes) {
      hasRoom = arena.allocate(RECORD_BYTES) != Arena.FULL;
    }
    return arena.size();
  }
}
