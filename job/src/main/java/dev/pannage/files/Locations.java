package dev.pannage.files;

import dev.pannage.data.DataException;
import dev.pannage.io.Folders;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Gives each place one spelling, so that locations can be compared as text. */
final class Locations {
  static final String LOCAL = "file:";

  private static final String HDFS = "hdfs:";
  private static final Pattern HDFS_DEFAULT_PORT = Pattern.compile("^(hdfs://.+):8020$");
  private static final Pattern ROOT = Pattern.compile("[a-zA-Z][\\w+.-]*:(//[^/]*|(?=/))");

  private Locations() {}

  /** The location of a URL, or of a path that starts at the base. */
  static String resolve(String base, String path) {
    if (!root(path).isEmpty()) {
      return of(path);
    }
    return join(root(base), path.startsWith("/") ? path : path(base) + "/" + path);
  }

  static String of(String url) {
    return join(qualifiedRoot(url), path(url));
  }

  static String local(String path) {
    return join(LOCAL, path);
  }

  /** The scheme and the authority, as far as there are any. */
  static String root(String location) {
    Matcher root = ROOT.matcher(location);
    return root.lookingAt() ? root.group() : "";
  }

  static String path(String location) {
    return location.substring(root(location).length());
  }

  /** The user's home on the location's file system; null if that cannot be had. */
  static @Nullable String home(String location) {
    FileSystem system = fileSystem(root(location));
    return system == null ? null : join(root(location), system.getHomeDirectory().getPath());
  }

  /**
   * Whether the outer location holds the inner one although they name different hosts. One name
   * node can have many names, so this asks both for the outer path, and compares its times.
   */
  static boolean holdsByAnotherName(String outer, String inner) throws IOException {
    if (!outer.startsWith(HDFS)
        || !inner.startsWith(HDFS)
        || root(outer).equals(root(inner))
        || !WorkingFolder.holds(path(outer), path(inner))) {
      return false;
    }
    FileStatus one = Folders.status(new Path(outer));
    FileStatus other = Folders.status(new Path(root(inner) + path(outer)));
    return one != null && other != null && one.getModificationTime() == other.getModificationTime();
  }

  private static String qualifiedRoot(String url) {
    String root = root(url);
    int colon = root.indexOf(':') + 1;
    String scheme = root.substring(0, colon).toLowerCase(Locale.ROOT);
    String authority = root.substring(colon).replace("/", "");
    if (scheme.equals(LOCAL)) {
      if (!authority.isEmpty() && !authority.equalsIgnoreCase("localhost")) {
        String meant = authority + path(url);
        throw new DataException(
            String.format(
                "%s takes '%s' for a host; write file:///%s, or %s for a relative path",
                url, authority, meant, meant));
      }
      return LOCAL;
    }
    FileSystem system = authority.isEmpty() ? fileSystem(scheme) : null;
    String usual = system == null ? null : system.getUri().getAuthority();
    String qualified = scheme + (usual == null ? root.substring(colon) : "//" + usual);
    return HDFS_DEFAULT_PORT.matcher(qualified).replaceFirst("$1");
  }

  /** Null if it cannot be had, which the first use of a file on it reports. */
  private static @Nullable FileSystem fileSystem(String root) {
    try {
      return new Path(root + "/").getFileSystem();
    } catch (IOException | DataException unavailable) {
      return null;
    }
  }

  private static String join(String root, String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.split("/", -1)) {
      if (name.equals("..")) {
        names.pollLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.addLast(name);
      }
    }
    return root + "/" + String.join("/", names);
  }
}
