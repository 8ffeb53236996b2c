package dev.pannage.files;

import dev.pannage.ast.Word;
import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Makes paths absolute. A location is a URL without escapes, such as {@code file:/my data/a}.
 *
 * @param location the folder that {@code cd} last entered
 * @param start the local folder that the run started in
 */
public record WorkingFolder(String location, String start) {
  public static WorkingFolder of(java.nio.file.Path folder) {
    String location = Locations.local(folder.toAbsolutePath().toString());
    return new WorkingFolder(location, location);
  }

  public WorkingFolder atStart() {
    return new WorkingFolder(start, start);
  }

  public String resolve(Word path) {
    String resolved = resolve(location, path);
    if (resolved.contains("\\")) {
      throw invalid(path, Folders.backslashIn(path.text().contains("\\") ? path.text() : resolved));
    }
    return resolved;
  }

  /** Resolves a glob, in which the folder's own name has no special meaning. */
  public String pattern(Word glob) {
    return resolve(Glob.quote(location), glob);
  }

  /** The same, but a mistake is a {@link DataException}. */
  public String pattern(String glob) {
    return Locations.resolve(Glob.quote(location), glob);
  }

  private static String resolve(String base, Word path) {
    try {
      return Locations.resolve(base, path.text());
    } catch (DataException e) {
      throw invalid(path, String.valueOf(e.getMessage()));
    }
  }

  private static ScriptException invalid(Word path, String problem) {
    return Diagnostic.error(ErrorCode.INVALID_STATEMENT, path.span(), "%s", problem).toException();
  }

  /** Whether the inner location is the outer one or lies below it. */
  public static boolean holds(String outer, String inner) {
    return (inner + "/").startsWith(outer.endsWith("/") ? outer : outer + "/");
  }

  /** The location as messages name it: a local one has no scheme. */
  public static String show(String location) {
    return Folders.show(new Path(location));
  }

  /** Refuses to remove what an empty parameter, and hardly a script's author, would name. */
  public void checkRemovable(String target, Word written) {
    String spared = null;
    if (Locations.path(target).equals("/")) {
      spared = "the root of the file system";
    } else if (removes(target, location) || removes(target, start)) {
      spared = "the working folder";
    } else if (removes(target, home()) || removes(target, Locations.home(target))) {
      spared = "the home folder";
    }
    if (spared != null) {
      throw Diagnostic.error(
              ErrorCode.COMMAND_FAILED,
              written.span(),
              "removing %s would remove %s",
              show(target),
              spared)
          .hint("is a parameter in this path empty?")
          .toException();
    }
  }

  static String home() {
    return Locations.local(System.getProperty("user.home"));
  }

  private static boolean removes(String target, @Nullable String spared) {
    try {
      return spared != null
          && (holds(target, spared)
              || holds(withoutLinksAbove(target), withoutLinks(spared))
              || Locations.holdsByAnotherName(target, spared));
    } catch (IOException | DataException unreachable) {
      return false; // Two names of one host would both answer, or else the removal fails too.
    }
  }

  /** Removing a link leaves what it points to, so the last name is not followed. */
  private static String withoutLinksAbove(String location) {
    int name = location.lastIndexOf('/');
    return Locations.resolve(
        withoutLinks(location.substring(0, name + 1)), "." + location.substring(name));
  }

  private static String withoutLinks(String location) {
    try {
      return location.startsWith(Locations.LOCAL)
          ? Locations.LOCAL + java.nio.file.Path.of(Locations.path(location)).toRealPath()
          : location;
    } catch (IOException | InvalidPathException notThere) {
      return location;
    }
  }
}
