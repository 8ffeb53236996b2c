package dev.pannage.process;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds programs as a shell does. */
public final class Programs {
  private Programs() {}

  /** The first executable file of that name on this JVM's PATH; null if there is none. */
  public static @Nullable Path find(String name) {
    for (String folder : searchPath().split(File.pathSeparator, -1)) {
      File file = new File(folder, name);
      if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
        return file.toPath().toAbsolutePath();
      }
    }
    return null;
  }

  static String searchPath() {
    return System.getenv().getOrDefault("PATH", "/usr/bin:/bin");
  }
}
