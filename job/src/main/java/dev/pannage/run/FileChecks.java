package dev.pannage.run;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.files.WorkingFolder;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import dev.pannage.io.Input;
import dev.pannage.io.InputFiles;
import dev.pannage.io.Leftovers;
import dev.pannage.plan.Plan;
import dev.pannage.site.LocatedException;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** What can be known about a job's inputs and outputs before it starts. */
final class FileChecks {
  private FileChecks() {}

  /** Checks one part of a LOAD's list of locations. */
  static Optional<Diagnostic> input(Plan.Load load, String part) {
    Leftovers.restore(part);
    try {
      InputFiles.list(part);
      return Optional.empty();
    } catch (DataException e) {
      Diagnostic missing = error(ErrorCode.MISSING_INPUT, load, e);
      return Optional.of(Glob.isPattern(part) ? missing : withNearestName(missing, new Path(part)));
    }
  }

  private static Diagnostic withNearestName(Diagnostic missing, Path path) {
    Path parent = path.getParent();
    try {
      List<FileStatus> siblings = parent == null ? List.of() : Folders.list(parent, name -> true);
      return missing.suggestNearest(
          path.getName(),
          siblings.stream().map(file -> file.getPath().getName()).sorted().toList());
    } catch (IOException e) {
      return missing;
    }
  }

  static Optional<Diagnostic> output(Output output) {
    try {
      if (output.folder() != null) {
        output.folder().check();
      }
      return Optional.empty();
    } catch (LocatedException e) {
      throw new Failure(ExitStatus.PIG_EXCEPTION, String.valueOf(e.getMessage()));
    } catch (DataException e) {
      return Optional.of(error(ErrorCode.OUTPUT_EXISTS, output.root(), e));
    }
  }

  static Diagnostic clash(Output output, Output earlier) {
    return Diagnostic.error(
            ErrorCode.OUTPUT_EXISTS,
            output.root().origin().span(),
            "%s will exist already, because line %d stores there",
            WorkingFolder.show(requireNonNull(output.folder()).location()),
            earlier.root().origin().span().line())
        .hint("give each STORE a folder of its own");
  }

  /** The LOAD or STORE with the longest path that a message names; null if it names none. */
  static @Nullable Span statementOf(String message, List<Output> outputs) {
    Map<String, Plan> statements = new LinkedHashMap<>();
    for (Output output : outputs) {
      for (Plan.Load load : output.loads()) {
        for (String part :
            load.source().hasFiles() || load.source().location().startsWith(Input.TOPIC)
                ? Glob.splitAtCommas(load.source().location())
                : List.<String>of()) {
          statements.putIfAbsent(Glob.stem(part), load);
        }
      }
      if (output.folder() != null) {
        statements.putIfAbsent(output.folder().location(), output.root());
      }
    }
    return statements.entrySet().stream()
        .filter(each -> names(message, each.getKey().replaceAll("^file:|/$", "")))
        .max(Comparator.comparingInt(each -> each.getKey().length()))
        .map(each -> each.getValue().origin().span())
        .orElse(null);
  }

  private static boolean names(String message, String path) {
    return Pattern.compile(Pattern.quote(path) + "(?![\\w.-])").matcher(message).find();
  }

  private static Diagnostic error(ErrorCode code, Plan node, DataException cause) {
    return Diagnostic.error(code, node.origin().span(), "%s", cause.getMessage());
  }
}
