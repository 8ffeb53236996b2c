package dev.pannage.extension;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The jars of an extension, in the order in which they are searched. Equal ones share loaders. */
public record ClassPath(List<ShippedFile> jars) implements Serializable {
  private static final int MAX_CACHED = 16;
  private static final Map<ClassPath, List<ExtensionLoader>> LOADERS = new LinkedHashMap<>();

  /** A loader that no other task uses until this is closed. */
  public record Lease(ExtensionLoader loader) implements AutoCloseable {
    @Override
    public void close() {
      synchronized (LOADERS) {
        loader.leased = false;
      }
    }
  }

  public ClassPath {
    jars = List.copyOf(jars);
  }

  /** The loader for compiling a script, and for code that is safe to run in several threads. */
  public ExtensionLoader loader() {
    synchronized (LOADERS) {
      return loaders().get(0);
    }
  }

  /**
   * A loader for running users' code. Hadoop gave each task a JVM, so such code often keeps a date
   * format or a buffer in a static field, which tasks that run at the same time must not share.
   */
  public Lease lease() {
    synchronized (LOADERS) {
      List<ExtensionLoader> loaders = loaders();
      ExtensionLoader free = loaders.stream().filter(each -> !each.leased).findFirst().orElse(null);
      if (free == null) {
        free = new ExtensionLoader(jars);
        loaders.add(free);
      }
      free.leased = true;
      return new Lease(free);
    }
  }

  private List<ExtensionLoader> loaders() {
    if (LOADERS.size() > MAX_CACHED) {
      LOADERS.remove(LOADERS.keySet().iterator().next());
    }
    return LOADERS.computeIfAbsent(
        this, first -> new ArrayList<>(List.of(new ExtensionLoader(jars))));
  }
}
