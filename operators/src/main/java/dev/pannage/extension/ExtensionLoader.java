package dev.pannage.extension;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loads an extension: its jars, and the packages of Pannage that are compiled against them.
 *
 * <p>Those packages, the bridges, are defined here and nowhere else. So the rest of Pannage reaches
 * them only through {@link #create} and an interface of its own, they reach only its public
 * members, and none of their objects can be serialized into a job.
 *
 * <p>Only the classes that cross a bridge are shared with Pannage. All others are defined here,
 * from the jars or else from the bytes on Pannage's class path, so no two versions of a library
 * meet.
 */
public final class ExtensionLoader extends URLClassLoader {
  private static final List<String> BRIDGES =
      List.of(
          "dev.pannage.udf.",
          "dev.pannage.columnar.",
          "dev.pannage.kafka.",
          // Flink's own bridge to Hadoop's file systems.
          "org.apache.flink.runtime.fs.hdfs.",
          "org.apache.flink.runtime.util.Hadoop");
  private static final List<String> SHARED =
      List.of(
          "dev.pannage.",
          "org.apache.flink.",
          "org.joda.time.",
          "org.slf4j.",
          "org.apache.logging.");

  /**
   * Flink's connector is linked against Kafka's client, so a copy in Flink's own lib will not do.
   */
  private static final List<String> CONNECTOR =
      List.of("org.apache.flink.connector.kafka.", "org.apache.flink.streaming.connectors.kafka.");

  private static final ClassLoader PANNAGE = ExtensionLoader.class.getClassLoader();

  static {
    registerAsParallelCapable();
  }

  boolean leased;

  /** The registered files that are not archives, and so are resources themselves. */
  private final Map<String, URL> plainFiles = new HashMap<>();

  ExtensionLoader(List<ShippedFile> files) {
    super("extension", new URL[0], getPlatformClassLoader());
    String hadoopSettings = System.getenv("HADOOP_CONF_DIR");
    if (hadoopSettings != null && !hadoopSettings.isEmpty()) {
      addURL(url(Path.of(hadoopSettings)));
    }
    for (ShippedFile file : files) {
      URL url = url(file.local());
      if (file.name().matches("(?i).*\\.(jar|zip)")) {
        addURL(url);
      } else {
        plainFiles.put(file.name(), url);
      }
    }
  }

  private static URL url(Path file) {
    try {
      return file.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes an object of a bridge, whose class has a public constructor without parameters. */
  public <T> T create(Class<T> type, String className) {
    try {
      return loadClass(className).asSubclass(type).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create " + className, e);
    }
  }

  /** Whether there is such a class. It loads none. */
  public boolean has(String className) {
    return findResource(fileOf(className)) != null;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (startsWithAny(name, BRIDGES)) {
      return defineAgain(name);
    }
    if (startsWithAny(name, SHARED) && !startsWithAny(name, CONNECTOR)) {
      try {
        return PANNAGE.loadClass(name);
      } catch (ClassNotFoundException notOurs) {
        // A user's jar may have more classes in such a package.
      }
    }
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException e) {
      if (e.getCause() != null) {
        throw e; // A jar has it, and cannot be read.
      }
      return defineAgain(name);
    }
  }

  private Class<?> defineAgain(String name) throws ClassNotFoundException {
    try (InputStream in = PANNAGE.getResourceAsStream(fileOf(name))) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length, getClass().getProtectionDomain());
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  public @Nullable URL findResource(String name) {
    URL own = plainFiles.getOrDefault(name, super.findResource(name));
    return own != null ? own : PANNAGE.getResource(name);
  }

  @Override
  public Enumeration<URL> findResources(String name) throws IOException {
    List<URL> found = Collections.list(super.findResources(name));
    found.addAll(Collections.list(PANNAGE.getResources(name)));
    return Collections.enumeration(found);
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  private static boolean startsWithAny(String name, List<String> prefixes) {
    return prefixes.stream().anyMatch(name::startsWith);
  }
}
