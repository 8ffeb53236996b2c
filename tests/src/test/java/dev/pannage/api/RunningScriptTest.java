package dev.pannage.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.harness.RunningCommand;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Streams that a program runs, on the embedded cluster that it gets by default. */
@Timeout(120)
class RunningScriptTest {
  @TempDir Path folder;

  private int wanted;

  @Test
  void theSameProgramResumesItsStream() throws Exception {
    PigScript counts =
        PigScript.fromText("clicks = LOAD 'in'; STORE clicks INTO 'out';")
            .withWorkingFolder(folder)
            .withProperty("execution.checkpointing.interval", "50 ms")
            .withConsole(System.out, new PrintStream(OutputStream.nullOutputStream()));

    for (wanted = 1; wanted <= 2; wanted++) {
      RunningCommand.deliver(folder.resolve("in/" + wanted), List.of("/" + wanted));
      PigScript stream = counts.withStream("clicks").withStateFolder(folder.resolve("state"));
      try (RunningScript running = stream.start()) {
        while (!hasEnoughRows()) {
          running.await(Duration.ofMillis(20));
        }
      }
    }

    assertThat(RunningCommand.committed(folder.resolve("out")))
        .containsExactlyInAnyOrder("/1", "/2");
    assertThatThrownBy(() -> counts.withStream("click").start().await(Duration.ofMinutes(1)))
        .isInstanceOf(PannageException.class)
        .hasMessageContaining("did you mean 'clicks'?");
  }

  private boolean hasEnoughRows() throws IOException {
    return RunningCommand.committed(folder.resolve("out")).size() >= wanted;
  }
}
