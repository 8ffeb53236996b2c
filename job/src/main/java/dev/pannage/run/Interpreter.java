package dev.pannage.run;

import static java.util.Objects.requireNonNull;

import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.ast.Verb;
import dev.pannage.ast.Word;
import dev.pannage.binder.Binder;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.dump.DumpFormat;
import dev.pannage.files.FileCommands;
import dev.pannage.io.PartFolder;
import dev.pannage.io.Target;
import dev.pannage.io.TextLines;
import dev.pannage.plan.Store;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a script's statements in order: relations go to the binder, and the rest become effects.
 */
final class Interpreter implements Statement.Visitor<Interpreter.Next> {
  private static final int DEEPEST_EXEC = 32;

  /** The mistakes that no schema could put right. */
  private static final Set<ErrorCode> CERTAIN =
      EnumSet.of(ErrorCode.UNKNOWN_RELATION, ErrorCode.UNKNOWN_FUNCTION, ErrorCode.UNSUPPORTED);

  /** The mistakes that Pig looks for only in the relations that an output needs. */
  private static final Set<ErrorCode> OF_TYPES =
      EnumSet.of(
          ErrorCode.TYPE_MISMATCH,
          ErrorCode.BAD_CAST,
          ErrorCode.BAD_ARGUMENTS,
          ErrorCode.DUPLICATE_FIELD);

  enum Next {
    CONTINUE,
    QUIT
  }

  private final Scripts scripts;
  private final Cluster.Link link;
  private final Effects effects;
  private final Surroundings surroundings;
  private final Batch batch;
  private final @Nullable StreamBatch stream;
  private final Registrations registrations;
  private Binder binder;
  private int depth;
  private int dumps;

  /** How many of the LOADs with an unknown {@code .pig_schema} name their fields themselves. */
  private int schemasDeclared;

  Interpreter(Scripts scripts, Cluster.Link link, Effects effects, Surroundings surroundings) {
    this.scripts = scripts;
    this.link = link;
    this.effects = effects;
    this.surroundings = surroundings;
    this.batch = new Batch(effects, link.allowsOneJob(), surroundings::job);
    this.stream =
        surroundings.properties().streamed().isEmpty()
            ? null
            : new StreamBatch(effects, surroundings, link.allowsOneJob());
    this.registrations = new Registrations(effects, surroundings);
    this.binder = new Binder(surroundings);
  }

  /** One that goes on with these definitions, but with none of the STOREs that a failure left. */
  Interpreter successor(Effects next) {
    Interpreter successor = new Interpreter(scripts, link, next, surroundings);
    successor.binder = binder;
    successor.dumps = dumps;
    return successor;
  }

  Binder binder() {
    return binder;
  }

  /** Null without {@code -stream}. */
  @Nullable StreamBatch stream() {
    return stream;
  }

  void run(List<Statement> statements) {
    interpret(statements);
    batch.run(null);
    if (stream != null) {
      stream.run();
    }
  }

  private void interpret(List<Statement> statements) {
    registrations.foresee(statements);
    for (Statement statement : statements) {
      if (stream != null) {
        stream.note(statement);
      }
      try {
        if (statement.accept(this) == Next.QUIT) {
          return;
        }
      } catch (ScriptException mistake) {
        if (effects.isInteractive()) {
          throw new Failure(mistake);
        }
        mistake.diagnostics().forEach(each -> report(statement, each));
        if (statement instanceof Statement.Store) {
          effects.loseTrack();
        }
      }
    }
  }

  private void report(Statement statement, Diagnostic mistake) {
    boolean certain = statement instanceof Statement.Command || CERTAIN.contains(mistake.code());
    // While a .pig_schema may yet arrive, fields are checked when its command has run.
    if ((!certain && surroundings.schemasUnknown() != schemasDeclared)
        || registrations.isIncomplete()) {
      return;
    }
    boolean defines = statement instanceof Statement.Assign || statement instanceof Statement.Split;
    if (defines && OF_TYPES.contains(mistake.code())) {
      effects.doubt(new ScriptException(List.of(mistake)));
    } else {
      effects.reject(new ScriptException(List.of(mistake)));
    }
  }

  @Override
  public Next broken(Statement.Broken node) {
    binder.skip(node);
    effects.reject(new ScriptException(node.mistakes()));
    return Next.CONTINUE;
  }

  @Override
  public Next assign(Statement.Assign node) {
    int unknownBefore = surroundings.schemasUnknown();
    binder.assign(node);
    if (node.value() instanceof Relation.Load load && !load.schema().isEmpty()) {
      schemasDeclared += surroundings.schemasUnknown() - unknownBefore;
    }
    return Next.CONTINUE;
  }

  @Override
  public Next split(Statement.Split node) {
    binder.split(node);
    return Next.CONTINUE;
  }

  @Override
  public Next assertion(Statement.Assert node) {
    binder.assertion(node);
    return Next.CONTINUE;
  }

  @Override
  public Next defineFunction(Statement.DefineFunction node) {
    binder.define(node);
    return Next.CONTINUE;
  }

  @Override
  public Next defineCommand(Statement.DefineCommand node) {
    binder.define(node);
    node.command().ship().forEach(registrations::ship);
    return Next.CONTINUE;
  }

  @Override
  public Next store(Statement.Store node) {
    Store root = binder.store(node);
    Target target = requireNonNull(root.target());
    if (target.overwrite() && !(effects.isReview() && Review.isRemote(target.location()))) {
      surroundings.folder().checkRemovable(target.location(), node.path());
    }
    Output output = new Output(root, target);
    if (stream == null || !stream.takes(output)) {
      batch.add(output);
    }
    if (!surroundings.properties().isOn(ScriptProperties.MULTIQUERY, true)) {
      batch.run(node.span());
    }
    return Next.CONTINUE;
  }

  @Override
  public Next dump(Statement.Dump node) {
    DumpFormat format = surroundings.properties().dumpFormat();
    Output output =
        new Output(binder.dump(node.span(), node.input(), format::layout), dumpFolder(node));
    if (stream != null && stream.takes(output)) {
      return Next.CONTINUE;
    }
    if (link.readsRows()) {
      batch.run(node.span());
      batch.add(output);
      batch.run(node.span());
    } else {
      batch.add(output);
    }
    return Next.CONTINUE;
  }

  private @Nullable Target dumpFolder(Statement.Dump node) {
    String parent = surroundings.properties().get(ScriptProperties.DUMP_DIR);
    if (parent == null) {
      return null;
    }
    dumps++;
    String alias = node.input() instanceof Relation.Reference named ? named.alias() : "";
    String name = alias.matches("\\w+") ? dumps + "-" + alias : Integer.toString(dumps);
    return new PartFolder(
        surroundings.folder().atStart().resolve(new Word(node.span(), parent + "/" + name)),
        new TextLines(',', null),
        false);
  }

  @Override
  public Next describe(Statement.Describe node) {
    return print(binder.describe(node.alias()) + "\n");
  }

  @Override
  public Next explain(Statement.Explain node) {
    List<Job> jobs = jobsOf(node, node.subject(), waiting());
    if (node.format() == Statement.Format.XML) {
      skip(node, "EXPLAIN has no XML format, and prints its text");
    }
    effects.inspect(
        inspections -> inspections.explain(jobs, node),
        fileOf(node.subject()),
        node.format() == Statement.Format.DOT ? "plan.dot" : "plan.txt");
    return Next.CONTINUE;
  }

  @Override
  public Next illustrate(Statement.Illustrate node) {
    List<Job> jobs = jobsOf(node, node.subject(), List.of());
    if (!link.readsRows()) {
      return skip(node, "ILLUSTRATE needs a client that waits for its jobs, and is skipped");
    }
    List<Output> shown = new ArrayList<>();
    jobs.forEach(job -> job.roots().forEach(root -> shown.add(new Output(root, null))));
    shown.forEach(batch::runInputsOf);
    shown.forEach(effects::expect);
    Job job = jobs.get(jobs.size() - 1).with(shown);
    effects.inspect(
        inspections -> inspections.illustrate(job), fileOf(node.subject()), "examples.txt");
    return Next.CONTINUE;
  }

  private List<Job> waiting() {
    return Stream.of(batch.pending(), stream == null ? List.<Output>of() : stream.pending())
        .filter(outputs -> !outputs.isEmpty())
        .map(surroundings::job)
        .toList();
  }

  /**
   * The job of the alias, or else those of the script or the waiting outputs, or else of {@code @}.
   */
  private List<Job> jobsOf(Statement node, Statement.Inspection subject, List<Job> waiting) {
    Interpreter source = this;
    List<Job> jobs = waiting;
    if (subject.script() != null) {
      Survey survey = new Survey(effects);
      source =
          new Interpreter(
              scripts,
              link.readsRows() ? link : Cluster.Link.DETACHED,
              survey,
              surroundings.copy(survey));
      source.depth = deeper(node);
      source.run(scripts.of(subject.script(), effects.isReview()));
      jobs = survey.jobs;
    }
    if (subject.alias() == null && !jobs.isEmpty()) {
      return jobs;
    }
    Relation alias =
        Objects.requireNonNullElse(subject.alias(), new Relation.Reference(node.span(), "@"));
    return List.of(
        source.surroundings.job(List.of(new Output(source.binder.dump(node.span(), alias), null))));
  }

  private @Nullable String fileOf(Statement.Inspection subject) {
    Word out = subject.out();
    return out == null ? null : surroundings.folder().atStart().resolve(out);
  }

  @Override
  public Next register(Statement.Register node) {
    try {
      registrations.register(node);
    } catch (ScriptException mistake) {
      if (!effects.isInteractive()) {
        binder.skip(node, mistake);
      }
      throw mistake;
    }
    return Next.CONTINUE;
  }

  @Override
  public Next setting(Statement.Setting node) {
    Word key = node.key();
    ScriptProperties properties = surroundings.properties();
    if (key == null) {
      properties.values().forEach((name, value) -> print(name + "=" + value + "\n"));
    } else if (node.value() == null) {
      String value = properties.get(key.text());
      print(key.text() + (value == null ? " is not defined" : "=" + value) + "\n");
    } else {
      if (key.text().equals("stream.skippath")) {
        registrations.skipPrograms(node.value());
      }
      surroundings.set(key, node.value());
    }
    return Next.CONTINUE;
  }

  @Override
  public Next exec(Statement.Exec node) {
    batch.run(node.span());
    Statement.ScriptCall call = node.script();
    if (call != null) {
      depth = deeper(node);
      Binder outer = binder;
      binder = new Binder(surroundings);
      try {
        interpret(scripts.of(call, effects.isReview()));
      } catch (ScriptException mistake) {
        // An earlier command may be what writes the script.
        String script = surroundings.folder().atStart().pattern(call.path());
        if (mistake.code() != ErrorCode.MISSING_SCRIPT || !effects.mayChange(script)) {
          throw mistake;
        }
        if (effects.isReview()) {
          effects.warn(Registrations.madeLater(call.path()));
        }
        effects.loseTrack();
      } finally {
        binder = outer;
        depth--;
      }
      batch.run(node.span());
    }
    return Next.CONTINUE;
  }

  private int deeper(Statement node) {
    if (depth == DEEPEST_EXEC) {
      // Not a ScriptException, after which each level would go on to its next call.
      throw new Failure(
          ExitStatus.PIG_EXCEPTION,
          Diagnostic.error(
                  ErrorCode.TOO_COMPLEX,
                  node.span(),
                  "scripts call one another more than %d deep",
                  DEEPEST_EXEC)
              .hint("does this script call itself?"));
    }
    return depth + 1;
  }

  @Override
  public Next command(Statement.Command node) {
    return switch (node.verb()) {
      case QUIT -> Next.QUIT;
      case ALIASES -> print("aliases: " + binder.aliases() + "\n");
      case HELP, HISTORY, CLEAR ->
          skip(node, node.verb().word() + " belongs to the interactive shell, and is skipped");
      case KILL, SQL ->
          throw Diagnostic.error(
                  ErrorCode.UNSUPPORTED, node.span(), "%s is not supported", node.verb().word())
              .toException();
      default -> {
        if (stream == null || !stream.takes(node)) {
          batch.run(node, surroundings.folder());
        }
        if (node.verb() == Verb.CD) {
          surroundings.enter(FileCommands.destination(node, surroundings.folder()));
        }
        yield Next.CONTINUE;
      }
    };
  }

  private Next print(String text) {
    effects.print(() -> text, null);
    return Next.CONTINUE;
  }

  private Next skip(Statement node, String why) {
    effects.warn(Diagnostic.warning(ErrorCode.UNSUPPORTED, node.span(), why));
    return Next.CONTINUE;
  }
}
