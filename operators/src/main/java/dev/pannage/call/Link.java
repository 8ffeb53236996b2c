package dev.pannage.call;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A name in the process's working folder for a file that users' code opens by that name. The tasks
 * of a process share the folder, so the last to close a link removes it.
 */
record Link(Path path) implements AutoCloseable {
  private static final Map<Path, Integer> USERS = new HashMap<>();

  /** Never replaces a file. If the target has that name already, no link is needed. */
  static Link create(String name, Path target) throws IOException {
    Path path = Path.of(name).toAbsolutePath();
    if (!Files.exists(target)) {
      throw new IOException(target + " does not exist");
    }
    synchronized (USERS) {
      if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        Files.createSymbolicLink(path, target);
        USERS.put(path, 0);
      } else if (!Files.exists(path) || !Files.isSameFile(path, target)) {
        throw new IOException(
            "it opens " + target + " as " + path + ", but another file has that name");
      }
      USERS.computeIfPresent(path, (key, users) -> users + 1);
    }
    return new Link(path);
  }

  @Override
  public void close() throws IOException {
    synchronized (USERS) {
      USERS.computeIfPresent(path, (key, users) -> users - 1);
      if (USERS.remove(path, 0)) {
        Files.deleteIfExists(path);
      }
    }
  }
}
