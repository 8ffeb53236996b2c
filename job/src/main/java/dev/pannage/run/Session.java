package dev.pannage.run;

import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.Diagnostics;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.files.WorkingFolder;
import dev.pannage.parser.ScriptParser;
import dev.pannage.registry.Depot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs scripts. Each is rehearsed first, so that no job starts while a mistake can be seen. */
public final class Session {
  private final Cluster cluster;
  private final Console console;
  private final Reporter reporter;
  private final ScriptProperties properties;
  private final ScriptParser parser;
  private final Scripts scripts;
  private final Depot depot;
  private final long startMillis = System.currentTimeMillis();

  public Session(
      Cluster cluster,
      Console console,
      Reporter reporter,
      ScriptParser parser,
      ScriptProperties properties,
      Depot depot) {
    this.depot = depot;
    this.cluster = cluster;
    this.console = console;
    this.reporter = reporter;
    this.properties = properties;
    this.parser = parser;
    this.scripts = new Scripts(parser);
  }

  /** Throws a {@link Failure} or a {@link ScriptException} unless all went well. */
  public void run(SourceFile script) {
    run(parse(script));
  }

  /** The same, for statements that a program has changed. */
  public void run(List<Statement> statements) {
    if (!properties.streamed().isEmpty()) {
      StreamRun.ofScript(
          new StreamRun(cluster, console, reporter, properties), statements, this::interpreter);
      return;
    }
    rehearse(statements, true);
    Execution execution = new Execution(cluster, console, reporter);
    try {
      interpret(statements, execution);
      execution.conclude();
    } finally {
      execution.report();
    }
  }

  /**
   * Plans the relations that some statements define, or throws their mistakes.
   *
   * @param casts whether each field must hold a value of its type
   */
  public Query query(List<Statement> definitions, List<Relation.Reference> aliases, boolean casts) {
    List<Statement> statements = new ArrayList<>(definitions);
    aliases.forEach(alias -> statements.add(new Statement.Dump(alias.span(), alias)));
    Rehearsal rehearsal = new Rehearsal(reporter, true);
    Surroundings surroundings = surroundings(rehearsal);
    Interpreter interpreter = new Interpreter(scripts, cluster.link(), rehearsal, surroundings);
    interpreter.run(statements);
    rehearsal.conclude();
    return new Query(interpreter.binder(), surroundings, aliases, casts);
  }

  /** Throws the script's mistakes. It needs no data, and runs no job or command. */
  public void check(SourceFile script) {
    rehearse(parse(script), false);
  }

  /** Finds all that can be said about the script without its data. */
  public Review review(SourceFile script) {
    return review(parser.salvage(script));
  }

  /** The syntax errors of a file that only defines macros; null for any other script. */
  public @Nullable List<Diagnostic> checkMacroFile(SourceFile file) {
    return parser.checkMacroFile(file);
  }

  /** With the mistakes in the script's text, throws those that the rest of it has. */
  public List<Statement> parse(SourceFile script) {
    List<Statement> statements = parser.salvage(script);
    for (Statement statement : statements) {
      if (statement instanceof Statement.Broken) {
        Review review = review(statements);
        List<Diagnostic> errors = review.findings().stream().filter(Diagnostic::isError).toList();
        throw new Failure(review.status(), Diagnostics.render(errors));
      }
    }
    return statements;
  }

  private Review review(List<Statement> statements) {
    Review review = new Review(reporter);
    interpret(statements, review);
    return review;
  }

  /** Starts to take statements one at a time. */
  public Dialogue converse() {
    Supplier<Turn> turns = () -> new Turn(cluster, console, reporter);
    Turn first = turns.get();
    Surroundings surroundings = surroundings(first);
    return new Dialogue(
        parser, surroundings, new Interpreter(scripts, cluster.link(), first, surroundings), turns);
  }

  private void rehearse(List<Statement> statements, boolean checksFiles) {
    Rehearsal rehearsal = new Rehearsal(reporter, checksFiles);
    interpret(statements, rehearsal);
    rehearsal.conclude();
  }

  private void interpret(List<Statement> statements, Effects effects) {
    interpreter(effects).run(statements);
  }

  private Interpreter interpreter(Effects effects) {
    return new Interpreter(scripts, cluster.link(), effects, surroundings(effects));
  }

  private Surroundings surroundings(Effects effects) {
    return new Surroundings(
        effects, WorkingFolder.of(console.folder()), properties, startMillis, depot);
  }
}
