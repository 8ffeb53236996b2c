package dev.pannage.run;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.flink.Connectors;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import dev.pannage.io.Target;
import dev.pannage.plan.Plan;
import dev.pannage.resume.StateFolder;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.flink.core.fs.Path;

/** What can be known about a stream's inputs and outputs before it starts. */
final class StreamFiles {
  private StreamFiles() {}

  /**
   * Gives the mistakes to the rehearsal, which has been through the script.
   *
   * @param isContinued whether an output is one that an earlier run has begun
   */
  static void check(Job job, Rehearsal rehearsal, Predicate<Target> isContinued) {
    for (Output output : job.outputs()) {
      for (Plan.Load load : output.loads()) {

        for (String part : Glob.splitAtCommas(load.source().location())) {
          if (load.source().hasFiles() && !isComing(part, rehearsal)) {
            checkInput(load, part, job.streams(load), rehearsal);
          }
        }
      }
      Target folder = output.folder();
      if (folder != null
          && !isContinued.test(folder)
          && !rehearsal.mayChange(Glob.quote(folder.location()))) {
        newOutput(output).ifPresent(taken -> rehearsal.reject(taken.toException()));
      }
    }
  }

  private static void checkInput(Plan.Load load, String part, boolean isWatched, Effects effects) {
    if (isWatched) {
      FileChecks.input(load, Glob.quote(Glob.stem(part)))
          .ifPresent(missing -> effects.warn(missing.asWarning().hint("the stream waits for it")));
    } else {
      FileChecks.input(load, part).ifPresent(missing -> effects.reject(missing.toException()));
    }
  }

  private static boolean isComing(String pattern, Rehearsal rehearsal) {
    return rehearsal.mayChange(pattern)
        || rehearsal.unwritten().stream().anyMatch(earlier -> earlier.writes(pattern));
  }

  static Optional<Diagnostic> newOutput(Output output) {
    try {
      Connectors.checkFresh(requireNonNull(output.folder()));
      return Optional.empty();
    } catch (DataException e) {
      return Optional.of(
          Diagnostic.error(
              ErrorCode.OUTPUT_EXISTS, output.root().origin().span(), "%s", e.getMessage()));
    }
  }

  /** Refuses to go on where what the earlier runs have stored is gone. */
  static void requireEarlierOutputs(Job job, StateFolder state) {
    for (Output output : job.outputs()) {
      Target folder = output.folder();
      if (folder != null && folder.isFolder() && state.hasWritten(folder.location())) {
        Path path = new Path(folder.location());
        try {
          if (!Folders.exists(path)) {
            throw state.cannotResume(
                output.root().origin().span(),
                Folders.show(path) + " is gone, with the rows that were stored there");
          }
        } catch (IOException e) {
          throw Folders.failure("write", path, e);
        }
      }
    }
  }

  static Set<String> locations(Job job) {
    return job.outputs().stream()
        .map(Output::folder)
        .filter(Objects::nonNull)
        .map(Target::location)
        .collect(Collectors.toSet());
  }
}
