package dev.pannage.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.io.Chunk;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OutputLinesTest {
  @Test
  void linesDoNotDependOnHowTheOutputArrives() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(30), 0, 4).forEach(pick -> text.append("ab\r\n".charAt(pick)));
      List<String> found = new ArrayList<>();
      OutputLines lines = new OutputLines("", chunk -> found.addAll(linesOf(chunk)));
      byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
      for (int at = 0, size; at < bytes.length; at += size) {
        size = 1 + random.nextInt(Math.min(6, bytes.length - at));
        lines.receive(Arrays.copyOfRange(bytes, at, at + size), size);
      }
      lines.finish();
      assertThat(found).isEqualTo(text.toString().lines().toList());
    }
  }

  private static List<String> linesOf(Chunk chunk) {
    assertThat(Arrays.copyOfRange(chunk.bytes, chunk.size, chunk.size + Chunk.PADDING))
        .containsOnly(0);
    return new String(chunk.bytes, 0, chunk.size, StandardCharsets.UTF_8).lines().toList();
  }
}
