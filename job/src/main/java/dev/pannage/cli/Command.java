package dev.pannage.cli;

import dev.pannage.check.Check;
import dev.pannage.check.CheckReport;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.extension.Library;
import dev.pannage.pack.PackedScript;
import dev.pannage.parser.ScriptParser;
import dev.pannage.preprocess.Host;
import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import dev.pannage.run.ExitStatus;
import dev.pannage.run.Failure;
import dev.pannage.run.Reporter;
import dev.pannage.run.ScriptProperties;
import dev.pannage.run.Session;
import dev.pannage.shell.Shell;
import dev.pannage.testing.Sandbox;
import dev.pannage.testing.Suite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.jspecify.annotations.Nullable;

/** Does what a command line asks. Every way of running comes through here. */
public final class Command {
  private final Cluster cluster;
  private final Console console;
  private final Host host;
  private Reporter reporter;

  public Command(Cluster cluster, Console console) {
    this(cluster, console, Host.local(console.folder()));
  }

  Command(Cluster cluster, Console console, Host host) {
    this.cluster = cluster;
    this.console = console;
    this.host = host;
    this.reporter = new Reporter(console, false, null);
  }

  /** Takes the arguments of {@code bin/pannage}, and reports a failure on the console. */
  public ExitStatus run(List<String> words) {
    try {
      execute(words);
      return ExitStatus.SUCCESS;
    } catch (Failure failure) {
      reporter.report(failure.text());
      return failure.status();
    }
  }

  /** Throws a {@link Failure} unless all goes well. */
  void execute(List<String> words) {
    reporter.attempt(
        () -> {
          Arguments arguments = Arguments.parse(words);
          reporter = new Reporter(console, arguments.has(Flag.VERBOSE), logFile(arguments));
          reporter.attempt(() -> dispatch(arguments));
        });
  }

  private void dispatch(Arguments arguments) throws IOException {
    if (arguments.has(Flag.HELP) || arguments.has(Flag.VERSION)) {
      console
          .out()
          .write(
              (arguments.has(Flag.HELP) ? Flag.usage() : version())
                  .getBytes(StandardCharsets.UTF_8));
      console.out().flush();
      return;
    }
    if (arguments.tests()) {
      Sandbox sandbox = new Sandbox((inner, words) -> new Command(cluster, inner).run(words));
      new Suite(sandbox, console).run(arguments.operands(), arguments.flagWords());
      return;
    }
    if (!arguments.surplus().isEmpty()) {
      reporter.report(
          Diagnostic.warning(
                  ErrorCode.USAGE,
                  null,
                  "as in Pig, what follows the script is ignored: %s",
                  arguments.surplus().get(0))
              .hint("flags go before the script")
              .render());
    }
    if (arguments.has(Flag.UI) && cluster.link() != Cluster.Link.IN_PROCESS) {
      reporter.report(
          Diagnostic.warning(ErrorCode.USAGE, null, "-ui is ignored: it is for an embedded run")
              .hint("this job is on the cluster's own dashboard")
              .render());
    }
    if (arguments.has(Flag.INSTALL)) {
      Stream.of(Library.values()).forEach(library -> host.fetch(library.name()));
      console
          .err()
          .println(
              "the libraries are in "
                  + Path.of(host.fetch(Library.PIG.name()).get(0).location())
                      .resolve("../..")
                      .normalize());
    } else if (arguments.packs()) {
      pack(arguments);
    } else if (arguments.has(Flag.DRY_RUN)) {
      dryRun(arguments);
    } else if (arguments.has(Flag.CHECK)) {
      check(arguments);
    } else if (arguments.startsShell() && cluster.link() == Cluster.Link.IN_PROCESS) {
      if (!arguments.properties(host).streamed().isEmpty()) {
        throw Arguments.misuse(
            ExitStatus.ILLEGAL_ARGUMENTS,
            "-stream needs a script, or - for standard input: a stream never gives the shell's prompt back");
      }
      new Shell(session(arguments, cluster, host).converse(), console, reporter).run();
    } else {
      run(arguments);
    }
  }

  private void run(Arguments arguments) throws IOException {
    ScriptProperties properties = arguments.properties(host);
    ScriptParser parser = parser(arguments, properties, host);
    SourceFile script = source(arguments);
    if (!properties.streamed().isEmpty()
        || arguments.has(Flag.STATE)
        || arguments.has(Flag.FRESH)) {
      properties =
          StreamFlags.apply(arguments, properties, script, cluster.link(), console.folder());
    }
    new Session(cluster, console, reporter, parser, properties, host).run(script);
  }

  private void check(Arguments arguments) throws IOException {
    String unused = scriptFile(arguments, "-check");
    List<String> paths = new ArrayList<>(arguments.all(Flag.FILE));
    paths.addAll(arguments.operands());
    ScriptProperties properties = arguments.properties(host);
    Check.Sessions sessions =
        (folder, files) -> {
          // The flags' own files stay where they are when a script is checked from its folder.
          List<String> parameterFiles =
              arguments.all(Flag.PARAM_FILE).stream()
                  .map(
                      file ->
                          folder.equals(console.folder()) || file.contains(":")
                              ? file
                              : console.folder().resolve(file).toString())
                  .toList();
          ScriptParser parser =
              new ScriptParser(
                  files, arguments.all(Flag.PARAM), parameterFiles, properties.values());
          Console there = new Console(folder, console.in(), console.out(), console.err());
          return new Session(cluster, there, reporter, parser, properties, files);
        };
    CheckReport report = new Check(console.folder(), host, sessions, reporter).of(paths);
    if (arguments.has(Flag.JSON)) {
      report.writeJson(console.out());
    } else {
      reporter.report(report.text());
    }
    if (report.status() != ExitStatus.SUCCESS) {
      throw new Failure(report.status(), "");
    }
  }

  private void pack(Arguments arguments) throws IOException {
    String path = scriptFile(arguments, "pack");
    String jar = arguments.last(Flag.OUTPUT);
    if (jar == null) {
      throw Arguments.misuse(
          ExitStatus.ILLEGAL_ARGUMENTS, "pack needs -o and the name of the jar to write");
    }
    PackedScript.Recorder recorder = new PackedScript.Recorder(host);
    Cluster webUi = new Cluster(cluster.environments(), Cluster.Link.SINGLE_JOB);
    session(arguments, webUi, recorder).check(read(path, recorder));
    PackedScript script = recorder.finish(console.folder(), arguments.forPackedScript(path));
    for (String command : script.printed().keySet()) {
      reporter.report(
          Diagnostic.warning(
                  ErrorCode.USAGE,
                  null,
                  "the jar holds what `%s` printed just now, and will not run it again",
                  command)
              .render());
    }
    script.writeJar(console.folder().resolve(jar));
  }

  private void dryRun(Arguments arguments) throws IOException {
    String path = scriptFile(arguments, "-dryrun");
    SourceFile script = read(path, host);
    // The two passes share one recording, so that each command in backticks runs once.
    PackedScript.Recorder once = new PackedScript.Recorder(host);
    ScriptProperties properties = arguments.properties(host);
    write(path + ".substituted", parser(arguments, properties, once).substitute(script));
    Optional<String> expanded = parser(arguments, properties, once).expand(script);
    if (expanded.isPresent()) {
      write(path + ".expanded", expanded.get());
    }
  }

  /** What is made from a remote script goes to the working folder. */
  private void write(String beside, String text) throws IOException {
    String path = beside.replaceFirst("^.*://.*/", "");
    Files.writeString(console.folder().resolve(path), text);
    console.err().println("wrote " + path);
  }

  private Session session(Arguments arguments, Cluster target, Host files) {
    ScriptProperties properties = arguments.properties(files);
    return new Session(
        target, console, reporter, parser(arguments, properties, files), properties, files);
  }

  private static ScriptParser parser(Arguments arguments, ScriptProperties properties, Host files) {
    return new ScriptParser(
        files, arguments.all(Flag.PARAM), arguments.all(Flag.PARAM_FILE), properties.values());
  }

  private SourceFile source(Arguments arguments) throws IOException {
    if (arguments.has(Flag.EXECUTE)) {
      return new SourceFile("-e", String.join(" ", arguments.operands()) + "\n");
    }
    String path = arguments.script();
    return path != null ? read(path, host) : new SourceFile("stdin", Host.readText(console.in()));
  }

  private static String scriptFile(Arguments arguments, String action) {
    String path = arguments.script();
    if (path == null) {
      throw Arguments.misuse(ExitStatus.ILLEGAL_ARGUMENTS, action + " needs the path of a script");
    }
    return path;
  }

  private static SourceFile read(String path, Host files) {
    try {
      return files.read(path);
    } catch (IOException e) {
      throw Diagnostic.error(
              ErrorCode.MISSING_SCRIPT,
              null,
              "cannot read the script %s: %s",
              path,
              Arguments.reason(e))
          .toException();
    }
  }

  private @Nullable Path logFile(Arguments arguments) {
    String given = arguments.last(Flag.LOG_FILE);
    Path path = given == null ? null : console.folder().resolve(given);
    return path != null && Files.isDirectory(path)
        ? path.resolve("pig_" + System.currentTimeMillis() + ".log")
        : path;
  }

  private static String version() {
    String ours =
        Objects.requireNonNullElse(
            Command.class.getPackage().getImplementationVersion(), "(unpackaged)");
    return "Pannage "
        + ours
        + ": Pig Latin 0.18 on Apache Flink "
        + EnvironmentInformation.getVersion()
        + "\n";
  }
}
