package dev.pannage.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.api.PigScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PigStreamTest {
  private static final PigScript COUNTS =
      PigScript.fromText(
          """
          clicks = LOAD 'in' AS (url:chararray, at:datetime);
          counts = FOREACH (GROUP clicks BY (url, TUMBLE(at, 'PT1M'))) GENERATE group.url, COUNT(clicks);
          """);

  @RegisterExtension final PigTest script = PigTest.of(COUNTS);

  @Test
  void aWindowComesWhenLaterRowsDo() {
    PigStream counts = script.stream("counts", "clicks");
    counts.feed("clicks", "/home\t2027-01-01T10:00:05Z", "/home\t2027-01-01T10:00:55Z");
    counts.feed("clicks", "/shop\t2027-01-01T10:02:00Z").awaitOutput("(/home,2)");
    counts.feed("clicks", "/late\t2027-01-01T10:00:30Z").finish("(/shop,1)");
    assertThat(counts.messages()).contains("LATE_ROW");
  }

  @Test
  void aWatchedFolderGivesItsClosedWindowsAndNoOthers(@TempDir Path folder) throws Exception {
    Files.writeString(
        Files.createDirectory(folder.resolve("in")).resolve("1"),
        "/home\t2027-01-01T10:00:05Z\n/shop\t2027-01-01T10:02:00Z\n");
    PigTest watched = PigTest.of(COUNTS.withWorkingFolder(folder).withStream("clicks"));

    try (PigStream counts = watched.stream("counts")) {
      counts.awaitOutput("(/home,1)").waitingAtMost(Duration.ofMillis(100));
      assertThatThrownBy(() -> counts.awaitOutput("(/shop,1)")).hasMessageContaining("- (/shop,1)");
    }
  }
}
