package dev.pannage.run;

import dev.pannage.ast.Statement;
import dev.pannage.ast.Verb;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.Span;
import dev.pannage.files.FileCommands;
import dev.pannage.files.WorkingFolder;
import dev.pannage.flink.Connectors;
import dev.pannage.io.Glob;
import dev.pannage.io.Target;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.streaming.StreamPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the outputs that read a stream into one job, which comes last since it never ends. The
 * script's commands and other outputs run before it, unless an earlier run has done them.
 */
final class StreamBatch {
  private final Effects effects;
  private final Surroundings surroundings;
  private final boolean oneJobOnly;
  private final StreamedAliases aliases;
  private final List<Output> endless = new ArrayList<>();
  private final List<Output> bounded = new ArrayList<>();
  private final List<Span> skipped = new ArrayList<>();

  /** What is removed below an output of the stream, and no STORE has yet claimed as its folder. */
  private final Map<String, Span> removals = new LinkedHashMap<>();

  private boolean resumes;
  private @Nullable Job job;

  StreamBatch(Effects effects, Surroundings surroundings, boolean oneJobOnly) {
    this.effects = effects;
    this.surroundings = surroundings;
    this.oneJobOnly = oneJobOnly;
    this.aliases = new StreamedAliases(surroundings.properties().streamed());
  }

  /** Makes it leave out all that comes before the stream. */
  void resume() {
    resumes = true;
  }

  void note(Statement statement) {
    aliases.note(statement, effects);
  }

  /** False for an output that is to run as in any script. */
  boolean takes(Output output) {
    boolean isEndless = aliases.feed(output);
    if (output.folder() != null) {
      removals.remove(Glob.quote(output.folder().location()));
    }
    checkPaths(output, isEndless);
    if (isEndless) {
      endless.add(output);
      if (effects.isReview()) {
        effects.expect(output);
      }
      return true;
    }
    bounded.add(output);
    return isSkipped(output.root().origin().span());
  }

  /** False for a command that is to run. */
  boolean takes(Statement.Command command) {
    if (command.verb() == Verb.CD) {
      return false;
    }
    if (!endless.isEmpty()) {
      WorkingFolder folder = surroundings.folder();
      // Many scripts clear each folder just above its STORE.
      if (command.verb() == Verb.MV || !FileCommands.removes(command, folder)) {
        throw neverRuns(command.span());
      }
      FileCommands.foresee(command, folder).forEach(path -> removals.put(path, command.span()));
    }
    return isSkipped(command.span());
  }

  private boolean isSkipped(Span statement) {
    if (resumes) {
      skipped.add(statement);
    }
    return resumes;
  }

  private void checkPaths(Output output, boolean isEndless) {
    Target folder = output.folder();
    for (Output earlier : isEndless ? union(bounded, endless) : endless) {
      if (folder != null && folder.isFolder() && earlier.writes(Glob.quote(folder.location()))) {
        throw FileChecks.clash(output, earlier).toException();
      }
    }
    List<Output> writers = isEndless ? union(endless, List.of(output)) : endless;
    for (Output reader : isEndless ? writers : List.of(output)) {
      for (Output writer : writers) {
        // A watched folder leaves out the outputs that lie within it.
        reader.loads().stream()
            .filter(load -> !aliases.has(load))
            .forEach(load -> refuseIfWrites(writer, load));
      }
    }
  }

  private static List<Output> union(List<Output> first, List<Output> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static void refuseIfWrites(Output writer, Plan.Load load) {
    if (Glob.splitAtCommas(load.source().location()).stream().anyMatch(writer::writes)) {
      throw Diagnostic.error(
              ErrorCode.SECOND_JOB,
              load.origin().span(),
              "this reads what the stream stores on line %d, and a stream does not end",
              writer.root().origin().span().line())
          .hint("use the stored relation itself, store it elsewhere, or LOAD it in another script")
          .toException();
    }
  }

  private ScriptException neverRuns(Span statement) {
    return Diagnostic.error(
            ErrorCode.SECOND_JOB,
            statement,
            "this would wait for the stream on line %d, which does not end",
            endless.get(0).root().origin().span().line())
        .hint("move it above that line, or remove it")
        .toException();
  }

  /** The stream's outputs so far. */
  List<Output> pending() {
    return List.copyOf(endless);
  }

  /** Runs the stream, at the script's end. */
  void run() {
    aliases.conclude(effects, !bounded.isEmpty() || !endless.isEmpty());
    if (endless.isEmpty()) {
      return;
    }
    Set.copyOf(removals.values()).forEach(removal -> effects.reject(neverRuns(removal)));
    if (oneJobOnly && !bounded.isEmpty()) {
      effects.reject(
          Diagnostic.error(
                  ErrorCode.SECOND_JOB,
                  bounded.get(0).root().origin().span(),
                  "this reads no stream and so is a job of its own, but a packed script is one job")
              .hint("move it to another script, or use 'flink run' or Flink's application mode")
              .toException());
    }
    job = surroundings.job(pending());
    Set<String> streamed = job.unbounded();
    List<Store> roots = job.roots();
    check(() -> StreamPlan.check(roots, streamed));
    roots.forEach(root -> check(() -> Connectors.check(root, streamed)));
    effects.run(job);
  }

  private void check(Runnable rule) {
    try {
      rule.run();
    } catch (ScriptException refusals) {
      effects.reject(refusals);
    }
  }

  /** Null until the script's end, and if no output reads a stream. */
  @Nullable Job job() {
    return job;
  }

  /** The commands and outputs that a resumed run leaves out. */
  List<Span> skipped() {
    return skipped;
  }
}
