package dev.pannage.resume;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.Span;
import dev.pannage.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where an embedded stream keeps what its next run starts from.
 *
 * <pre>
 * pannage.lock        held by the run that is using the folder
 * stream.properties   the {@link Logbook}
 * run-N/              Flink's checkpoint of one run, or the savepoint of its stop
 * late/               the rows that no window took
 * </pre>
 *
 * A run never changes the snapshot that it starts from, and removes it once it has one of its own.
 */
public final class StateFolder implements AutoCloseable {
  private static final String RUN = "run-";

  private final Path path;
  private final boolean startsAfresh;
  private @Nullable FolderLock lock;
  private @Nullable Logbook logbook;
  private @Nullable Snapshot latest;
  private Path run;

  private StateFolder(Path path, boolean startsAfresh) {
    this.path = path;
    this.startsAfresh = startsAfresh;
    run = path.resolve(RUN + 1);
  }

  /** Takes the folder and reads it, if it exists. Nothing is made or removed yet. */
  public static StateFolder open(Path path, boolean startsAfresh) {
    StateFolder state = new StateFolder(path, startsAfresh);
    try {
      if (Files.exists(path)) {
        state.take();
        if (!startsAfresh) {
          state.read();
        }
      }
      return state;
    } catch (RuntimeException refusal) {
      state.close();
      throw refusal;
    }
  }

  private void take() {
    try {
      Files.createDirectories(
          path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      if (!Files.exists(path.resolve(FolderLock.FILE))
          && runs().isEmpty()
          && !Snapshot.entries(path, "*").isEmpty()) {
        throw new IOException("it holds other files");
      }
      lock = FolderLock.take(path);
    } catch (IOException e) {
      throw unwritable(e);
    }
    if (lock == null) {
      throw inUse();
    }
  }

  private void read() {
    try {
      logbook = Logbook.read(path);
      latest = Snapshot.latest(runs());
      if (logbook == null && latest != null) {
        throw new IOException(path + " has lost a part of its files");
      }
      if (logbook != null && logbook.checkpoint() > latestNumber()) {
        throw new IOException("its last checkpoint is gone from " + path);
      }
      if (latest != null) {
        latest.verify();
      }
    } catch (IOException e) {
      throw cannotResume(null, Folders.reason(e));
    }
  }

  private List<Path> runs() throws IOException {
    return Snapshot.entries(path, RUN + "[0-9]*");
  }

  public Path path() {
    return path;
  }

  /** Whether an earlier run has come as far as the stream's job. */
  public boolean hasBegun() {
    return logbook != null;
  }

  /** What a run that started now would start from. */
  public @Nullable Snapshot latest() {
    return latest;
  }

  /** The savepoint that the first run was given; empty for none. */
  public String firstSavepoint() {
    return logbook == null ? "" : logbook.savepoint();
  }

  /** Whether a checkpoint covers this output, so that its folder must be there. */
  public boolean hasWritten(String location) {
    return logbook != null
        && logbook.outputs().getOrDefault(location, Long.MAX_VALUE) < latestNumber();
  }

  private long latestNumber() {
    return latest == null ? 0 : latest.number();
  }

  /** For this run's checkpoints and its savepoint. */
  public Path runFolder() {
    return run;
  }

  public Path lateFolder() {
    return path.resolve("late");
  }

  /** Makes the folder ready for a run, and drops all that the run will not start from. */
  public void claim() {
    try {
      if (lock == null) {
        take();
        if (!startsAfresh && Logbook.read(path) != null) {
          throw inUse();
        }
      }
      if (startsAfresh) {
        forget();
        Folders.deleteLocal(lateFolder());
      }
      removeOtherRuns();
      for (int number = 1; Files.exists(run); number++) {
        run = path.resolve(RUN + number);
      }
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Notes that the stream's job is about to start, with these folders as its outputs. */
  public void begin(String savepoint, Set<String> outputs) {
    try {
      Files.createDirectories(run);
      Map<String, Long> since = new HashMap<>();
      for (String output : outputs) {
        since.put(output, hasWritten(output) ? 0 : latestNumber());
      }
      note(new Logbook(latestNumber(), savepoint, since));
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Looks for a new snapshot of this run, and removes the earlier runs once there is one. */
  public void refresh() {
    try {
      Snapshot found = Snapshot.latest(List.of(run));
      if (logbook != null && found != null && found.number() > logbook.checkpoint()) {
        latest = found;
        note(new Logbook(found.number(), logbook.savepoint(), logbook.outputs()));
        removeOtherRuns();
      }
    } catch (IOException e) {
      // Flink fails the job if it cannot write here, and the next run tidies up.
    }
  }

  /** Drops the state of a stream that will not go on. Its late rows stay. */
  public void forget() {
    try {
      Logbook.remove(path);
      logbook = null;
      latest = null;
      removeOtherRuns();
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private void note(Logbook next) throws IOException {
    next.write(path);
    logbook = next;
  }

  private void removeOtherRuns() throws IOException {
    for (Path other : runs()) {
      if (latest == null || !latest.folder().startsWith(other)) {
        Folders.deleteLocal(other);
      }
    }
  }

  /** Says why the stream cannot go on, and how to start it again. */
  public ScriptException cannotResume(@Nullable Span span, String reason) {
    return withRemedy(
            Diagnostic.error(ErrorCode.CANNOT_RESUME, span, "the stream cannot resume: %s", reason))
        .toException();
  }

  public Diagnostic withRemedy(Diagnostic refusal) {
    return refusal.hint("-fresh drops the state in %s, and reads the input from its start", path);
  }

  private ScriptException inUse() {
    return Diagnostic.error(
            ErrorCode.ALREADY_RUNNING,
            null,
            "this stream is running already, with its state in %s",
            path)
        .hint("stop that run first; or give this one other outputs, and another folder with -state")
        .toException();
  }

  private ScriptException unwritable(IOException cause) {
    return Diagnostic.error(
            ErrorCode.BAD_SETTING,
            null,
            "cannot keep the stream's state in %s: %s",
            path,
            Folders.reason(cause))
        .hint("name a new or empty folder with -state")
        .toException();
  }

  @Override
  public void close() {
    if (lock != null) {
      lock.close();
    }
  }
}
