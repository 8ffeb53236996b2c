package dev.pannage.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pannage.api.PigScript;
import dev.pannage.api.RowIterator;
import dev.pannage.testing.Difference;
import dev.pannage.testing.Rows;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.types.Row;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.AssertionFailedError;

/**
 * A JUnit 5 extension that tests a Pig Latin script: it gives some aliases their rows, and asserts
 * what others hold. The script's STOREs, DUMPs and commands do not run.
 *
 * <pre>{@code
 * @RegisterExtension PigTest report = PigTest.of(Path.of("report.pig")).parameter("limit", "30");
 *
 * @Test
 * void keepsTheSlowVisits() {
 *   report.input("visits", "/home\t45", "/faq\t2");
 *   report.assertOutput("slow", "(/home,45)");
 * }
 * }</pre>
 *
 * <p>What a test changes is undone after it. Tests that run at the same time need an instance
 * field, and not a static one. All tests of a JVM share one embedded Flink.
 *
 * <p>A mistake in the script, or a job that fails, is a {@link dev.pannage.api.PannageException}.
 */
public final class PigTest implements BeforeEachCallback, AfterEachCallback {
  private PigScript script;
  private PigScript beforeTest;
  private final List<PigStream> streams = new ArrayList<>();

  private PigTest(PigScript script) {
    this.script = script.withFunctionsFromClassPath();
    this.beforeTest = this.script;
  }

  /**
   * Tests the script in a file.
   *
   * @param file the script
   * @return the extension, to be kept in a field with {@code @RegisterExtension}
   */
  public static PigTest of(Path file) {
    return of(PigScript.fromFile(file));
  }

  /**
   * Tests a script that is text, or that needs properties or a working folder.
   *
   * @param script the script
   * @return the extension, to be kept in a field with {@code @RegisterExtension}
   */
  public static PigTest of(PigScript script) {
    return new PigTest(script);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    beforeTest = script;
  }

  @Override
  public void afterEach(ExtensionContext context) {
    script = beforeTest;
    streams.forEach(PigStream::close);
    streams.clear();
  }

  /**
   * Gives a parameter its value.
   *
   * @param name the name, without its dollar sign
   * @param value what takes its place
   * @return this
   */
  public PigTest parameter(String name, String value) {
    script = script.withParameter(name, value);
    return this;
  }

  /**
   * Gives an alias its rows, in place of the first statement that defines it.
   *
   * @param alias an alias of the script, usually that of a LOAD
   * @param lines the rows, with tabs between their fields whatever the script's loader is; an empty
   *     field is null, and the others are read as PigStorage reads them
   * @return this
   */
  public PigTest input(String alias, String... lines) {
    return input(alias, Stream.of(lines).map(PigTest::fieldsOf).toList());
  }

  static Row fieldsOf(String line) {
    return Row.of(
        Stream.of(line.split("\t", -1))
            .map(field -> field.isEmpty() ? null : field.getBytes(UTF_8))
            .toArray());
  }

  /**
   * Gives an alias rows of Java values, as {@link PigScript#withInput(String, Iterable)} does.
   *
   * @param alias an alias of the script, usually that of a LOAD
   * @param rows such as {@code Row.of("ann", 3)}
   * @return this
   */
  public PigTest input(String alias, List<Row> rows) {
    script = script.withInput(alias, rows);
    return this;
  }

  /**
   * Puts other statements in the place of the first one that defines an alias.
   *
   * @param statements such as {@code top = LIMIT sorted 2;}
   * @return this
   */
  public PigTest override(String statements) {
    script = script.withOverride(statements);
    return this;
  }

  /**
   * Asserts the rows of an alias. Their order counts only if the script fixes it, and that within
   * bags and maps never does.
   *
   * @param alias the relation to compute
   * @param expected each row as DUMP prints it, such as {@code (ann,3)}
   */
  public void assertOutput(String alias, String... expected) {
    compare(alias, List.of(expected), true);
  }

  /**
   * Asserts the rows of an alias, even of a sorted one, in any order.
   *
   * @param alias the relation to compute
   * @param expected each row as DUMP prints it
   */
  public void assertOutputInAnyOrder(String alias, String... expected) {
    compare(alias, List.of(expected), false);
  }

  private void compare(String alias, List<String> expected, boolean heedsOrder) {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    List<String> printed = new ArrayList<>();
    try (RowIterator rows = open(alias, said)) {
      while (rows.hasNext()) {
        printed.add(rows.nextAsText());
      }
      requireRows(alias, rows.schema(), expected, printed, heedsOrder && rows.isOrdered(), said);
    }
  }

  static void requireRows(
      String alias,
      String schema,
      List<String> expected,
      List<String> printed,
      boolean ordered,
      ByteArrayOutputStream said) {
    List<String> wanted = Rows.normalize(expected, ordered);
    List<String> given = Rows.normalize(printed, ordered);
    if (!wanted.equals(given)) {
      String heading = ("the rows of " + alias + " " + schema).strip();
      throw new AssertionFailedError(
          String.join(
                  "\n",
                  heading + (ordered ? ", in order," : "") + " differ",
                  Difference.between(wanted, given),
                  said.toString(UTF_8))
              .strip(),
          String.join("\n", wanted),
          String.join("\n", given));
    }
  }

  /**
   * Starts to compute an alias as a stream. It is stopped after the test.
   *
   * @param alias the relation to watch
   * @param inputs the aliases that the test will {@linkplain PigStream#feed feed}; any that the
   *     script has been given {@linkplain PigScript#withStream as streams} read their own files
   * @return the running stream
   */
  public PigStream stream(String alias, String... inputs) {
    PigStream stream = new PigStream(script, alias, List.of(inputs));
    streams.add(stream);
    return stream;
  }

  /**
   * Computes an alias, for assertions of other kinds.
   *
   * @param alias the relation to compute
   * @return its rows, as Java values
   */
  public List<Row> rows(String alias) {
    return open(alias, OutputStream.nullOutputStream()).toList();
  }

  private RowIterator open(String alias, OutputStream messages) {
    return script
        .withConsole(OutputStream.nullOutputStream(), new PrintStream(messages, true, UTF_8))
        .rows(alias);
  }
}
