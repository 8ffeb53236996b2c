package dev.pannage.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.harness.RunningCommand;
import dev.pannage.run.Cluster;
import dev.pannage.testing.Rows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A fuzzed script with the way in which its streams arrive.
 *
 * @param batch the script, with all of each stream in one file
 * @param waits whether the last relation's rows come only when their windows close
 */
record StreamTrial(Trial batch, List<Arrivals> streams, Duration disorder, boolean waits) {
  private static final String END = "_END";
  private static final String SEEN = "seen_";

  /** Beside its result it prints a line for each row that it has read, to pace the files. */
  String script() {
    StringBuilder text = new StringBuilder();
    batch.relations().forEach(relation -> text.append(relation.text()).append('\n'));
    for (Arrivals stream : streams) {
      text.append(
          "%s%s = FOREACH %2$s GENERATE 1;\nDUMP %1$s%2$s;\n".formatted(SEEN, stream.alias()));
    }
    return text.append("DUMP ").append(batch.last().alias()).append(";\n").toString();
  }

  /** Asserts that each window gives the batch's rows when it closes, and that no row is late. */
  void check(Cluster cluster, Path folder, List<String> expected) throws Exception {
    Files.writeString(folder.resolve("script.pig"), script());
    for (Relation load : batch.relations()) {
      if (streams.stream().anyMatch(stream -> stream.alias().equals(load.alias()))) {
        Files.createDirectory(folder.resolve(load.alias()));
      } else if (load.inputs().isEmpty()) {
        Files.write(folder.resolve(load.alias()), load.data());
      }
    }
    try (Run run = new Run(cluster, folder)) {
      run.deliverAll();
      List<String> due =
          expected.stream().filter(row -> !waits || !row.contains(Arrivals.LAST_DAY)).toList();
      run.command.until("the closed windows " + due, () -> run.rows().size() >= due.size());
      assertThat(run.rows()).as("the closed windows").isEqualTo(due);
      for (Arrivals stream : streams) {
        Files.createFile(folder.resolve(stream.alias()).resolve(END));
      }
      assertThat(run.command.status()).as(run.command.err()).isZero();
      assertThat(run.rows()).as("all the windows").isEqualTo(expected);
      assertThat(run.command.err()).doesNotContain("LATE_ROW", "NO_TIME");
      assertThat(folder.resolve("state/late")).doesNotExist();
    }
  }

  /** The stream's job, which may be stopped and resumed with other tasks on the way. */
  private final class Run implements AutoCloseable {
    private final Dice dice = new Dice(~batch.seed());
    private final Cluster cluster;
    private final Path folder;
    private final List<String> printedBefore = new ArrayList<>();
    private RunningCommand command;
    private int delivered;

    Run(Cluster cluster, Path folder) {
      this.cluster = cluster;
      this.folder = folder;
    }

    void deliverAll() throws Exception {
      List<Arrivals> turns = new ArrayList<>();
      streams.forEach(stream -> turns.addAll(Collections.nCopies(stream.files().size(), stream)));
      Map<String, Iterator<List<String>>> files = new HashMap<>();
      streams.forEach(stream -> files.put(stream.alias(), stream.files().iterator()));
      int backlog = dice.between(0, turns.size() / 2);
      int restart = dice.oneIn(4) ? dice.between(backlog, turns.size() - 1) : -1;
      int turn = 0;
      for (Arrivals stream : dice.shuffled(turns)) {
        if (turn == backlog) {
          start();
        }
        if (turn == restart) {
          command.until("the start", () -> command.err().contains("its state is in"));
          assertThat(command.stop()).as(command.err()).isZero();
          assertThat(command.err()).contains("stopped; ");
          printedBefore.addAll(command.out());
          start();
        }
        List<String> lines = files.get(stream.alias()).next();
        String name = dice.between(0, 999) + "-" + turn;
        RunningCommand.deliver(folder.resolve(stream.alias()).resolve(name), lines);
        delivered += lines.size();
        if (turn++ >= backlog && (turn == turns.size() || !dice.oneIn(3))) {
          command.until("the delivered rows", () -> printed("DUMP " + SEEN).count() >= delivered);
        }
      }
    }

    private void start() {
      List<String> words = new ArrayList<>(batch.flags());
      streams.forEach(stream -> words.addAll(List.of("-stream", stream.alias())));
      words.addAll(
          List.of(
              "-Dparallelism.default=" + dice.between(1, 3),
              "-Dexecution.checkpointing.interval=" + dice.either("30ms", "200ms"),
              "-Dpannage.stream.disorder=" + disorder,
              "-Dpannage.stream.interval=10ms",
              "-Dpannage.stream.until=" + END,
              "-state",
              "state",
              "script.pig"));
      command = new RunningCommand(cluster, folder, words);
    }

    private Stream<String> printed(String label) {
      return Stream.concat(printedBefore.stream(), command.out().stream())
          .filter(line -> line.startsWith(label))
          .map(line -> line.substring(line.indexOf("> ") + 2));
    }

    List<String> rows() {
      return Rows.normalize(printed("DUMP " + batch.last().alias() + " ").toList(), false);
    }

    @Override
    public void close() throws InterruptedException {
      if (command != null) {
        command.close();
      }
    }
  }
}
