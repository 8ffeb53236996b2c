package dev.pannage.resume;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a stream that has begun notes beside its checkpoints, so that the loss of one shows.
 *
 * @param checkpoint the number of the latest that was seen, or 0
 * @param savepoint the one that it was started from; empty for none
 * @param outputs its folders, each with the number of the last checkpoint before it was added
 */
record Logbook(long checkpoint, String savepoint, Map<String, Long> outputs) {
  private static final String FILE = "stream.properties";
  private static final String VERSION = "1";
  private static final String OUTPUT = "output.";

  /** Null if the folder has none. */
  static @Nullable Logbook read(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    Properties entries = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      entries.load(in);
      if (!VERSION.equals(entries.getProperty("version"))) {
        throw new IOException(file + " is damaged, or comes from a later version of Pannage");
      }
      return new Logbook(
          Long.parseLong(entries.getProperty("checkpoint", "")),
          entries.getProperty("savepoint", ""),
          entries.stringPropertyNames().stream()
              .filter(key -> key.startsWith(OUTPUT))
              .collect(
                  Collectors.toMap(
                      key -> key.substring(OUTPUT.length()),
                      key -> Long.valueOf(entries.getProperty(key)))));
    } catch (NoSuchFileException none) {
      return null;
    } catch (IllegalArgumentException e) {
      throw new IOException(file + " is damaged", e);
    }
  }

  void write(Path folder) throws IOException {
    Properties entries = new Properties();
    outputs.forEach((output, since) -> entries.setProperty(OUTPUT + output, since.toString()));
    entries.setProperty("version", VERSION);
    entries.setProperty("checkpoint", Long.toString(checkpoint));
    entries.setProperty("savepoint", savepoint);
    Path draft = folder.resolve(FILE + ".new");
    try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
      entries.store(out, null);
      out.getFD().sync();
    }
    Files.move(draft, folder.resolve(FILE), StandardCopyOption.ATOMIC_MOVE);
  }

  static void remove(Path folder) throws IOException {
    Files.deleteIfExists(folder.resolve(FILE));
  }
}
