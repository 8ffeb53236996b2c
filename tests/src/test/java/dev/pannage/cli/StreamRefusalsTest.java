package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.run.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a script with {@code -stream} is told before any job starts. */
class StreamRefusalsTest {
  @RegisterExtension static final Desk desk = new Desk();

  private static final String STORE = Desk.PIGS + "STORE pigs INTO 'out';\n";

  private static String refusal(String script, String... flags) throws IOException {
    List<String> words = new ArrayList<>(List.of("-stream", "pigs", "-state", "state"));
    words.addAll(List.of(flags));
    Desk.Result result = desk.script(script, words.toArray(String[]::new));
    assertThat(result.status()).as(result.err()).isNotZero();
    assertThat(desk.list("")).containsExactly("pigs.tsv", "script.pig");
    return result.err();
  }

  @Test
  void anAliasMustNameOneLoad() throws IOException {
    assertThat(refusal("pig = LOAD 'pigs.tsv'; DUMP pig;"))
        .contains("-stream names 'pigs'", "did you mean 'pig'?");
    assertThat(refusal("all = LOAD 'pigs.tsv';\npigs = DISTINCT all; DUMP pigs;"))
        .contains("script.pig:2:1: error USAGE", "the script loads all");
    assertThat(refusal(STORE + Desk.PIGS))
        .contains("script.pig:3:1: error USAGE", "or that on line 1");
  }

  @Test
  void whatWouldWaitForTheStreamIsRefusedAtItsLine() throws IOException {
    for (String late : List.of("sh touch ran", "rm pigs.tsv", "rmf out", "cat out")) {
      assertThat(refusal(STORE + late))
          .contains("script.pig:3:1: error SECOND_JOB", "the stream on line 2");
    }
    assertThat(refusal(STORE + "again = LOAD 'out';\nDUMP again;"))
        .contains("script.pig:3:", "reads what the stream stores on line 2");
    assertThat(refusal(STORE + "STORE pigs INTO 'out';")).contains("line 2 stores there");
  }

  @Test
  void settingsThatCouldDoubleRowsAreRefused() throws IOException {
    assertThat(refusal(STORE, "-Dexecution.checkpointing.mode=AT_LEAST_ONCE"))
        .contains("count rows twice");
    assertThat(refusal(STORE, "-Dexecution.checkpointing.interval=0")).contains("turned off");
    assertThat(refusal("rmf out\nSET execution.state-recovery.path 'x';\n" + STORE))
        .contains("give it on the command line");
  }

  @Test
  void aClusterNeedsAFolderForCheckpointsAndAPackedScriptOneJob() throws IOException {
    assertThat(desk.script(Cluster.Link.DETACHED, "rm pigs.tsv\n" + STORE, "-stream", "pigs").err())
        .contains("execution.checkpointing.dir");
    assertThat(desk.path("pigs.tsv")).exists();
    String mixed = STORE + "other = LOAD 'pigs.tsv';\nDUMP other;";
    assertThat(desk.script(Cluster.Link.SINGLE_JOB, mixed, "-stream", "pigs").err())
        .contains("script.pig:4:1: error SECOND_JOB");
  }

  @Test
  void flagsThatDoNotFitSayWhy() throws IOException {
    assertThat(desk.run("-stream", "pigs").err()).contains("-stream needs a script");
    assertThat(desk.script(STORE, "-fresh").err()).contains("-fresh needs -stream");
    assertThat(desk.script(STORE, "-stream", "pigs", "-state", ".").err())
        .contains("it holds other files");
  }

  @Test
  void lookingAtAStreamStartsNone() throws IOException {
    assertThat(
            desk.script(STORE + "rmf more\nSTORE pigs INTO 'more';", "-check", "-stream", "pigs")
                .err())
        .contains("syntax OK");
    assertThat(
            desk.script(Desk.PIGS + "DUMP (ORDER pigs BY kg);", "-check", "-stream", "pigs").err())
        .contains("script.pig:2:", "not ready");
    String looks = Desk.PIGS + "DESCRIBE pigs; EXPLAIN pigs; ILLUSTRATE pigs;";
    Desk.Result result = desk.script(looks, "-stream", "pigs", "-state", "state");
    assertThat(result.out()).as(result.err()).contains("pigs: {name", "pigs = LOAD", "ann");
    assertThat(desk.list("")).containsExactly("pigs.tsv", "script.pig");
  }
}
