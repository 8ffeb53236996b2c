package dev.pannage.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.flink.types.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyTasksTest {
  @Test
  void theEmbeddedClusterReadsSeveralInputsOfHundredsOfTasksEach(@TempDir Path folder)
      throws IOException {
    Files.write(
        folder.resolve("numbers"), IntStream.range(0, 1000).mapToObj(Integer::toString).toList());
    PigScript script =
        PigScript.fromText(
                """
                once = DISTINCT (LOAD 'numbers' AS (n:int)) PARALLEL 500;
                SPLIT once INTO a IF n < 100, b IF n < 200, c IF n < 300, d IF n < 400;
                counts = FOREACH (COGROUP a ALL, b ALL, c ALL, d ALL, once ALL)
                    GENERATE COUNT(a), COUNT(b), COUNT(c), COUNT(d), COUNT(once);
                """)
            .withWorkingFolder(folder);
    try (RowIterator counts = script.rows("counts")) {
      Row row = counts.next();
      assertThat(IntStream.range(0, row.getArity()).mapToObj(row::getField))
          .containsExactly(100L, 200L, 300L, 400L, 1000L);
    }
  }
}
