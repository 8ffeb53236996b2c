package dev.pannage.flink;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.plan.Origin;
import dev.pannage.site.Clock;
import dev.pannage.streaming.Feed;
import dev.pannage.streaming.Fingerprint;
import dev.pannage.streaming.Windowed;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.state.CompletedCheckpointStorageLocation;
import org.apache.flink.runtime.state.filesystem.AbstractFsCheckpointStorageAccess;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * Names the state of a stream's LOADs and windowed statements, and checks a savepoint against it.
 * Each uid holds a name and a fingerprint, so a savepoint's own list of operators tells what was
 * changed, before a job starts and whatever Flink is allowed to skip.
 */
final class Savepoints {
  private static final String LOAD = "pannage load ";
  private static final String WINDOW = "pannage window ";

  /** The statement behind each uid of the job. */
  private final Map<String, Origin> statements = new LinkedHashMap<>();

  /** For the stage of the LOAD, since a savepoint lacks the uid of a source that is chained. */
  String uidOf(Feed feed) {
    return note(LOAD + feed.name() + " " + feed.fingerprint(), feed.origin());
  }

  String uidOf(Windowed statement, Clock clock) {
    String fingerprint = Fingerprint.digest(statement.fingerprint() + clock.zoneId());
    return note(WINDOW + statement.name() + " " + fingerprint, statement.origin());
  }

  private String note(String uid, Origin statement) {
    statements.put(uid, statement);
    return uid;
  }

  /**
   * Throws unless the job may start from its savepoint, if it has one, and returns any warnings.
   */
  List<Diagnostic> check(StreamExecutionEnvironment environment) {
    ReadableConfig settings = environment.getConfiguration();
    String path = settings.get(StateRecoveryOptions.SAVEPOINT_PATH);
    if (path == null) {
      return List.of();
    }
    Set<String> saved;
    try {
      saved = uidsIn(path);
    } catch (IOException e) {
      return List.of(
          Diagnostic.warning(
                  ErrorCode.INCOMPATIBLE_STATE, null, "cannot read %s: %s", path, e.getMessage())
              .hint("Flink will refuse a changed statement, but a new one will start empty"));
    }
    List<Diagnostic> problems = differences(saved);
    if (settings.get(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE)) {
      return problems.stream().map(Diagnostic::asWarning).toList();
    }
    if (!problems.isEmpty()) {
      int last = problems.size() - 1;
      problems.set(
          last,
          problems
              .get(last)
              .hint("undo the edit, or give up that state: flink run -n, which sets")
              .hint("  %s", StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE.key()));
      throw new ScriptException(problems);
    }
    // What else it holds belongs to sinks, which an edit may remove.
    environment.configure(
        new Configuration().set(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE, true));
    return List.of();
  }

  private List<Diagnostic> differences(Set<String> saved) {
    List<Diagnostic> problems = new ArrayList<>();
    Set<String> unclaimed = new TreeSet<>(saved);
    unclaimed.removeAll(statements.keySet());
    statements.forEach(
        (uid, statement) -> {
          if (!saved.contains(uid)) {
            String owner = uid.substring(0, uid.lastIndexOf(' ') + 1);
            boolean isChanged = unclaimed.removeIf(old -> old.startsWith(owner));
            problems.add(isChanged ? changed(uid, statement) : added(uid, statement));
          }
        });
    for (String uid : unclaimed) {
      problems.add(
          Diagnostic.error(
              ErrorCode.INCOMPATIBLE_STATE,
              null,
              "the saved state has %s, which has been removed or renamed",
              describe(uid)));
    }
    return problems;
  }

  private static Diagnostic changed(String uid, Origin statement) {
    return Diagnostic.error(
            ErrorCode.INCOMPATIBLE_STATE,
            statement.span(),
            "%s has changed since its state was saved",
            describe(uid))
        .hint(
            uid.startsWith(LOAD)
                ? "it reads another location, or is no longer the same kind of input"
                : "its state depends on its inputs, keys, window and time zone, and on the fields and aggregates that it keeps");
  }

  private static Diagnostic added(String uid, Origin statement) {
    return Diagnostic.error(
        ErrorCode.INCOMPATIBLE_STATE,
        statement.span(),
        "the saved state has nothing for %s, which would start empty",
        describe(uid));
  }

  private static String describe(String uid) {
    String name = uid.split(" ", -1)[2];
    return (uid.startsWith(LOAD) ? "the LOAD " : "the windowed statement ") + name;
  }

  private static Set<String> uidsIn(String path) throws IOException {
    CompletedCheckpointStorageLocation location =
        AbstractFsCheckpointStorageAccess.resolveCheckpointPointer(path);
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(location.getMetadataHandle().openInputStream()))) {
      return Checkpoints.loadCheckpointMetadata(
              in, Savepoints.class.getClassLoader(), location.getExternalPointer())
          .getOperatorStates()
          .stream()
          .flatMap(operator -> operator.getOperatorUid().stream())
          .filter(uid -> uid.startsWith(LOAD) || uid.startsWith(WINDOW))
          .collect(Collectors.toSet());
    }
  }
}
