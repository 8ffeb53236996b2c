package dev.pannage.api;

import dev.pannage.data.DataException;
import dev.pannage.flink.StreamInput;
import dev.pannage.interop.ListedRows;
import dev.pannage.io.RowInput;
import dev.pannage.run.ScriptProperties;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;

/**
 * A Pig Latin script with its parameters and inputs. It is immutable, and each {@code with} method
 * returns a changed copy. Threads may share it.
 *
 * <p>{@link #run} does what the command line does. {@link #rows} and {@link #toDataStream} compute
 * aliases instead, and leave out all that writes or prints: STORE, DUMP, DESCRIBE, EXPLAIN,
 * ILLUSTRATE, {@code exec} and every command but {@code cd}.
 *
 * <p>In a program that Flink has started, jobs go to that cluster. Elsewhere they share one
 * embedded cluster, which starts on first use. It stops when it has no job and the threads that
 * used it have ended, so it does not keep the JVM alive.
 */
public final class PigScript {
  private final Setup setup;

  private PigScript(Setup setup) {
    this.setup = setup;
  }

  /**
   * Takes a script from a file, which is read each time that it is used.
   *
   * @param file the script, in UTF-8
   * @return the script
   */
  public static PigScript fromFile(Path file) {
    return new PigScript(new Setup(file.toString(), true, () -> Files.readAllBytes(file)));
  }

  /**
   * Takes a script from a string.
   *
   * @param statements the text of the script
   * @return the script
   */
  public static PigScript fromText(String statements) {
    return new PigScript(
        new Setup("script", false, () -> statements.getBytes(StandardCharsets.UTF_8)));
  }

  private PigScript with(Consumer<Setup> change) {
    Setup copy = new Setup(setup);
    change.accept(copy);
    return new PigScript(copy);
  }

  /**
   * Gives a parameter its value. Unlike with {@code -param}, quotes, backticks and dollar signs in
   * the value are plain text. That text still becomes part of the script.
   *
   * @param name the name, without its dollar sign
   * @param value what takes its place
   * @return the changed script
   */
  public PigScript withParameter(String name, String value) {
    return with(copy -> copy.parameters.put(name, value));
  }

  /**
   * Reads parameters from a file, as {@code -param_file} does. Single parameters override them.
   *
   * @param file lines of {@code name = value}
   * @return the changed script
   */
  public PigScript withParameterFile(Path file) {
    return with(copy -> copy.parameterFiles.add(file.toAbsolutePath().toString()));
  }

  /**
   * Sets a property of Pig or Flink, as {@code -D} does.
   *
   * @param key such as {@code default_parallel}
   * @param value its value, unless the script SETs another
   * @return the changed script
   */
  public PigScript withProperty(String key, String value) {
    return with(copy -> copy.properties.put(key, value));
  }

  /**
   * Says where the relative paths in the script start.
   *
   * @param folder by default, the JVM's working folder
   * @return the changed script
   */
  public PigScript withWorkingFolder(Path folder) {
    return with(copy -> copy.folder = folder.toAbsolutePath());
  }

  /**
   * Says where the script prints. Neither stream is closed.
   *
   * @param results takes what DUMP, DESCRIBE and commands print; by default {@code System.out}
   * @param messages takes warnings and reports; by default {@code System.err}
   * @return the changed script
   */
  public PigScript withConsole(OutputStream results, PrintStream messages) {
    return with(
        copy -> {
          copy.results = results;
          copy.messages = messages;
        });
  }

  /**
   * Skips each REGISTER of a jar that does not exist, or that was built from a folder of classes on
   * the class path. So a project's functions run as they are now, before its jar is built.
   *
   * @return the changed script
   */
  public PigScript withFunctionsFromClassPath() {
    return with(copy -> copy.prefersClassPath = true);
  }

  /**
   * Puts other statements in the place of the first one that defines an alias.
   *
   * @param statements Pig Latin whose last statement assigns the alias, such as {@code top = LIMIT
   *     sorted 2;}
   * @return the changed script
   */
  public PigScript withOverride(String statements) {
    return with(copy -> copy.overrides.add(statements));
  }

  /**
   * Gives an alias these rows, in place of the first statement that defines it. They are cast by
   * position to the schema that the statement gives. They travel in the job, so they should be few.
   *
   * @param alias an alias of the script, usually that of a LOAD
   * @param rows are copied at once; a {@code byte[]} in them is read as a field of a text file is
   * @return the changed script
   * @throws PannageException if Pig has no type for a value
   */
  public PigScript withInput(String alias, Iterable<Row> rows) {
    return withInput(alias, () -> new ListedRows(rows));
  }

  /**
   * Gives an alias the rows of a stream, in place of the first statement that defines it. The
   * relation has the stream's fields, which the AS of a LOAD renames and casts by position. Such a
   * script runs only in the stream's own job, through {@link #toDataStream}.
   *
   * @param alias an alias of the script, usually that of a LOAD
   * @param rows of a type from {@code Types.ROW_NAMED} or {@code Types.ROW}; if they are unbounded,
   *     the alias is a {@linkplain #withStream stream}
   * @return the changed script
   * @throws PannageException if Pig has no type for a field
   */
  public PigScript withInput(String alias, DataStream<Row> rows) {
    return withInput(alias, () -> new StreamInput(rows, alias));
  }

  /**
   * Makes an alias a {@linkplain #withStream stream} of the rows that the program adds to a feed,
   * in place of the first statement that defines it. Such a run keeps no state for a later one.
   *
   * @param alias an alias of the script, usually that of a LOAD
   * @param feed its rows are cast by position to the schema that the statement gives
   * @return the changed script
   */
  public PigScript withInput(String alias, RowFeed feed) {
    return withInput(alias, () -> feed.rows);
  }

  /**
   * Makes a LOAD unbounded, as {@code -stream} does. Its outputs then run until they are stopped.
   *
   * @param alias the alias of a LOAD
   * @return the changed script
   */
  public PigScript withStream(String alias) {
    return with(copy -> copy.streamed.add(alias));
  }

  /**
   * Says where an embedded stream keeps its state, as {@code -state} does. Without it, {@link #run}
   * chooses a folder as the command line does, and {@link #rows} starts afresh each time.
   *
   * @param folder a new or empty one, or that of an earlier run to resume
   * @return the changed script
   */
  public PigScript withStateFolder(Path folder) {
    return withProperty(ScriptProperties.STATE_DIR, folder.toAbsolutePath().toString());
  }

  private PigScript withInput(String alias, Supplier<RowInput> input) {
    try {
      return with(copy -> copy.inputs.put(alias, input.get()));
    } catch (DataException e) {
      throw new PannageException(e);
    }
  }

  /**
   * Runs the whole script, and waits for its jobs. It stops at the first that fails, as with {@code
   * -stop_on_failure}. Interrupting the thread cancels a batch job, and stops a stream in good
   * order.
   *
   * @throws PannageException if the script has a mistake, or a job or a command fails
   */
  public void run() {
    new Launch(setup).run();
  }

  /**
   * Does what {@link #run} does, on a thread of its own.
   *
   * @return the run; the caller closes it
   */
  public RunningScript start() {
    return new RunningScript(this::run, setup.name);
  }

  /**
   * Starts a job that computes an alias, as it stands at the end of the script.
   *
   * @param alias the relation to read
   * @return its rows as they arrive; the caller closes it
   * @throws PannageException if the script has a mistake, or an input is missing
   */
  public RowIterator rows(String alias) {
    return new Launch(setup).rows(alias);
  }

  /**
   * Adds the computing of an alias to a Flink job, and sets that job to batch mode, or to streaming
   * mode if the alias reads a stream. Nothing runs until the caller executes the job.
   *
   * @param environment the job, to which all the script's input streams belong
   * @param alias a relation whose schema is known at every depth
   * @return its rows, with a type that names their fields
   * @throws PannageException if the script has a mistake, or an input is missing
   */
  public DataStream<Row> toDataStream(StreamExecutionEnvironment environment, String alias) {
    return toDataStreams(environment, alias).get(0);
  }

  /**
   * Like {@link #toDataStream} for several aliases, which share their scans and common steps.
   *
   * @param environment the job, to which all the script's input streams belong
   * @param aliases relations whose schemas are known at every depth
   * @return a stream for each alias, in the same order
   * @throws PannageException if the script has a mistake, or an input is missing
   */
  public List<DataStream<Row>> toDataStreams(
      StreamExecutionEnvironment environment, String... aliases) {
    return new Launch(setup).streams(environment, List.of(aliases));
  }
}
