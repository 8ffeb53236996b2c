package dev.pannage.files;

import dev.pannage.ast.Word;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.Path;

/**
 * Makes paths absolute. A location is a URL without escapes, such as {@code file:/my data/a}.
 *
 * @param location the folder that {@code cd} last entered
 * @param start the local folder that the run started in
 */
public record WorkingFolder(String location, String start) {
  private static final Pattern ROOT = Pattern.compile("[a-zA-Z][\\w+.-]*:(//[^/]*|(?=/))");
  private static final String LOCAL = "file:";

  public static WorkingFolder of(java.nio.file.Path folder) {
    String location = normalize(LOCAL + folder.toAbsolutePath());
    return new WorkingFolder(location, location);
  }

  public WorkingFolder atStart() {
    return new WorkingFolder(start, start);
  }

  public String resolve(String path) {
    return resolve(location, path);
  }

  private static String resolve(String base, String path) {
    if (ROOT.matcher(path).lookingAt()) {
      return normalize(path);
    }
    return normalize(path.startsWith("/") ? root(base) + path : base + "/" + path);
  }

  /** Resolves a glob, in which the folder's own name has no special meaning. */
  public String pattern(String glob) {
    return resolve(Glob.quote(location), glob);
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
    String real = withoutLinksAbove(target);
    String spared = null;
    if (target.equals(root(target) + "/")) {
      spared = "the root of the file system";
    } else if (holdsReally(target, real, location) || holdsReally(target, real, start)) {
      spared = "the working folder";
    } else if (holdsReally(target, real, home())) {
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
    return normalize(LOCAL + System.getProperty("user.home"));
  }

  private static boolean holdsReally(String target, String realTarget, String spared) {
    return holds(target, spared) || holds(realTarget, withoutLinks(spared));
  }

  /** Removing a link leaves what it points to, so the last name is not followed. */
  private static String withoutLinksAbove(String location) {
    int name = location.lastIndexOf('/') + 1;
    return normalize(withoutLinks(location.substring(0, name)) + "/" + location.substring(name));
  }

  private static String withoutLinks(String location) {
    try {
      return location.startsWith(LOCAL)
          ? LOCAL + java.nio.file.Path.of(location.substring(LOCAL.length())).toRealPath()
          : location;
    } catch (IOException | InvalidPathException notThere) {
      return location;
    }
  }

  private static String root(String location) {
    Matcher root = ROOT.matcher(location);
    return root.lookingAt() ? root.group() : "";
  }

  private static String normalize(String location) {
    String root = root(location);
    Deque<String> names = new ArrayDeque<>();
    for (String name : location.substring(root.length()).split("/", -1)) {
      if (name.equals("..")) {
        names.pollLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.addLast(name);
      }
    }
    String scheme = root.regionMatches(true, 0, LOCAL, 0, LOCAL.length()) ? LOCAL : root;
    return scheme + "/" + String.join("/", names);
  }
}
