package dev.pannage.extension;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.flink.util.FileUtils;
import org.apache.flink.util.function.ThrowingConsumer;

/**
 * A private folder for the files that this process had to copy. It lasts as long as the process.
 */
public final class LocalCopies {
  /** A property, as the jobs of a session cluster share no class but should share their copies. */
  private static final String FOLDER = "pannage.local-copies";

  private LocalCopies() {}

  /** The file with this id, which is written unless that has been done. */
  public static synchronized Path of(
      String id, String name, ThrowingConsumer<Path, IOException> write) throws IOException {
    Path home = folder().resolve(id);
    Path file = home.resolve(name);
    if (!Files.exists(file)) {
      Path draft = folder().resolve(UUID.randomUUID().toString());
      try {
        write.accept(draft);
        Files.createDirectories(home).toFile().deleteOnExit();
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        FileUtils.deleteFileOrDirectory(draft.toFile());
      }
      try (Stream<Path> copied = Files.walk(file)) {
        copied.forEach(each -> each.toFile().deleteOnExit());
      }
    }
    return file;
  }

  /** Copies a file or a folder from any of Flink's file systems. */
  public static void download(String location, Path target) throws IOException {
    FileUtils.copy(
        new org.apache.flink.core.fs.Path(location),
        org.apache.flink.core.fs.Path.fromLocalFile(target.toFile()),
        false);
  }

  public static synchronized Path folder() throws IOException {
    if (System.getProperty(FOLDER) == null) {
      File folder = Files.createTempDirectory("pannage-files-").toFile();
      folder.deleteOnExit();
      System.setProperty(FOLDER, folder.toString());
    }
    return Path.of(System.getProperty(FOLDER));
  }

  /**
   * Snappy would leave its native library behind in a process that ends without its shutdown hooks.
   */
  public static void holdNativeLibraries() {
    try {
      System.getProperties().putIfAbsent("org.xerial.snappy.tempdir", folder().toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For a process that will end without its shutdown hooks. */
  public static void remove() {
    String folder = System.getProperty(FOLDER);
    if (folder != null) {
      FileUtils.deleteDirectoryQuietly(new File(folder));
    }
  }
}
