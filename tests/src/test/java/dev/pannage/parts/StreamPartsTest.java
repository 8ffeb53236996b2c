package dev.pannage.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.exchange.Block;
import dev.pannage.io.PartFolder;
import dev.pannage.io.TextLines;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.streaming.util.AbstractStreamOperatorTestHarness;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import org.apache.flink.util.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Stops a stream's sink between each two of its steps. A task that is just left behind was killed.
 */
class StreamPartsTest {
  @TempDir Path home;

  private final class Task {
    private final OneInputStreamOperatorTestHarness<Block, Void> harness;

    Task(boolean overwrite, int tasks, int index, OperatorSubtaskState state, long checkpoint)
        throws Exception {
      PartFolder target =
          new PartFolder("file:" + home.resolve("out"), new TextLines('\t', null), overwrite);
      harness =
          new OneInputStreamOperatorTestHarness<>(
              new StreamParts(new StreamFolder(target, false)), 8, tasks, index);
      if (state != null) {
        harness.setRestoredCheckpointId(checkpoint);
        harness.initializeState(state);
      }
      harness.open();
    }

    Task write(String line) throws Exception {
      Block block = new Block();
      block.bytes = (line + "\n").getBytes(StandardCharsets.UTF_8);
      block.size = block.bytes.length;
      harness.processElement(block, 0);
      return this;
    }

    OperatorSubtaskState snapshot(long checkpoint) throws Exception {
      return harness.snapshot(checkpoint, 0);
    }

    OperatorSubtaskState commit(long checkpoint) throws Exception {
      OperatorSubtaskState state = snapshot(checkpoint);
      harness.notifyOfCompletedCheckpoint(checkpoint);
      return state;
    }
  }

  private Task fresh() throws Exception {
    return new Task(false, 1, 0, null, 0);
  }

  private Task resumed(OperatorSubtaskState state, long checkpoint) throws Exception {
    return new Task(false, 1, 0, state, checkpoint);
  }

  private List<String> names(String start) {
    return Stream.of(home.resolve("out").toFile().list())
        .filter(name -> name.startsWith(start))
        .sorted()
        .toList();
  }

  private List<String> rows() throws IOException {
    List<String> rows = new ArrayList<>();
    for (String name : names("part-")) {
      rows.addAll(Files.readAllLines(home.resolve("out").resolve(name)));
    }
    return rows;
  }

  @Test
  void rowsAppearWhenTheirCheckpointIsCompleteAndNoPartIsEmpty() throws Exception {
    Task task = fresh();
    task.write("a").snapshot(1);
    assertThat(rows()).isEmpty();
    task.write("b").commit(2);
    task.commit(3);
    task.write("c");
    assertThat(rows()).containsExactly("a", "b");
    assertThat(names("part-")).hasSize(2);
  }

  @Test
  void aRestoreCommitsWhatItsCheckpointHeldAndRemovesTheRest() throws Exception {
    Task killed = fresh();
    OperatorSubtaskState state = killed.write("a").snapshot(1);
    killed.write("lost").snapshot(2);
    killed.write("lost");

    resumed(state, 1).write("lost");
    resumed(state, 1).write("b").commit(2);
    assertThat(rows()).containsExactly("a", "b");
    assertThat(names(".part-")).isEmpty();
  }

  @Test
  void moreTasksCommitEachDraftOnce() throws Exception {
    Task killed = fresh();
    killed.write("a").snapshot(1);
    OperatorSubtaskState state = killed.write("b").snapshot(2);

    for (int index = 2; index >= 0; index--) {
      OperatorSubtaskState share =
          AbstractStreamOperatorTestHarness.repartitionOperatorState(state, 8, 1, 3, index);
      new Task(false, 3, index, share, 2).write("c" + index);
    }
    assertThat(rows()).containsExactly("a", "b");
  }

  @Test
  void anOlderCheckpointMayNotRepeatRows() throws Exception {
    Task task = fresh();
    OperatorSubtaskState old = task.write("a").commit(1);
    task.write("b").commit(2);
    assertThatThrownBy(() -> resumed(old, 1))
        .rootCause()
        .hasMessageContaining("holds parts from after checkpoint 1");
  }

  @Test
  void aFreshStartNeverMixesWithOldOutput() throws Exception {
    fresh().write("lost").snapshot(1);
    Task first = fresh();
    OperatorSubtaskState state = first.write("a").commit(1);
    assertThat(names(".part-")).isEmpty();
    assertThatThrownBy(this::fresh).rootCause().hasMessageContaining("exists already");

    new Task(true, 1, 0, null, 0).write("b").commit(1);
    assertThatThrownBy(() -> first.write("c").commit(2))
        .rootCause()
        .hasMessageContaining("taken over by another stream");
    assertThat(rows()).containsExactly("b");

    FileUtils.deleteDirectory(home.resolve("out").toFile());
    assertThatThrownBy(() -> resumed(state, 1))
        .rootCause()
        .hasMessageContaining("no longer holds this stream's output");
  }
}
