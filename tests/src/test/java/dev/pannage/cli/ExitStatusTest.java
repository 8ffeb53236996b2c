package dev.pannage.cli;

import static dev.pannage.cli.Desk.BROKEN;
import static dev.pannage.cli.Desk.PIGS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The statuses are those of Apache Pig 0.18 for the same scripts and flags. */
class ExitStatusTest {
  @RegisterExtension static final Desk desk = new Desk();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          2 | MISSING_INPUT       | a = LOAD 'absent'; STORE a INTO 'out';
          2 | FUNCTION_FAILED     | STORE broken INTO 'out';
          3 | 1 of 2 jobs failed  | STORE broken INTO 'out'; exec; STORE pigs INTO 'more';
          5 | UNDEFINED_PARAMETER | a = LOAD '$absent';
          5 | COMMAND_FAILED      | rm absent
          5 | COMMAND_FAILED      | sh false
          5 | COMMAND_FAILED      | fs -ls absent
          5 | MISSING_SCRIPT      | exec absent.pig
          6 | SYNTAX              | a = LOD 'pigs.tsv';
          6 | UNKNOWN_FIELD       | a = FILTER pigs BY age > 1; STORE a INTO 'out';
          6 | MISSING_INPUT       | a = LOAD 'absent'; DUMP a;
          6 | OUTPUT_EXISTS       | STORE pigs INTO 'pigs.tsv';
          6 | FUNCTION_FAILED     | DUMP broken;
          8 | BAD_SETTING         | SET default_parallel many;
          """)
  void ofAScript(int status, String message, String statements) throws IOException {
    Desk.Result result = desk.script(PIGS + BROKEN + statements);

    assertThat(result.err()).contains(message).doesNotContain("\tat ", "Exception");
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out()).isEmpty();
    assertThat(desk.list("")).isSubsetOf("pigs.tsv", "script.pig", "more");
  }

  @ParameterizedTest
  @CsvSource({
    "4, -c -e ls",
    "5, absent.pig",
    "5, -p nameless script.pig",
    "5, -m absent script.pig",
    "6, -x cloud script.pig",
    "7, -unknown script.pig",
    "7, -f",
    "8, -P absent script.pig"
  })
  void ofACommandLine(int status, String line) throws IOException {
    desk.write("script.pig", "pwd\n");

    Desk.Result result = desk.run(line.split(" "));

    assertThat(result.err()).contains("error ").doesNotContain("Exception");
    assertThat(result.status()).isEqualTo(status);
  }

  @Test
  void aFailedStoreStopsTheScriptOnlyWhenAsked() throws IOException {
    String script = PIGS + BROKEN + "STORE broken INTO 'out';\nsh echo went on";

    assertThat(desk.script(script)).extracting("status", "out").containsExactly(2, "went on\n");
    assertThat(desk.script(script, "-F")).extracting("status", "out").containsExactly(6, "");
  }
}
