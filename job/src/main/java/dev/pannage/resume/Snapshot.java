package dev.pannage.resume;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.jspecify.annotations.Nullable;

/**
 * A complete checkpoint or savepoint on a local disk.
 *
 * @param number counts up through all the runs of a stream
 */
public record Snapshot(Path folder, long number, Instant taken) {
  /** Flink writes it last, and gives it this name when it is whole. */
  private static final String METADATA = "_metadata";

  /** The newest in any of the folders; null if they hold none. */
  static @Nullable Snapshot latest(List<Path> runs) throws IOException {
    Snapshot latest = null;
    for (Path run : runs) {
      for (Path folder : entries(run, "{chk,savepoint}-*")) {
        Snapshot found = in(folder);
        latest = found != null && (latest == null || found.number > latest.number) ? found : latest;
      }
    }
    return latest;
  }

  private static @Nullable Snapshot in(Path folder) throws IOException {
    Path file = folder.resolve(METADATA);
    try (DataInputStream header = new DataInputStream(Files.newInputStream(file))) {
      if (header.readInt() != Checkpoints.HEADER_MAGIC_NUMBER) {
        throw damaged(file);
      }
      header.skipNBytes(Integer.BYTES); // The version of Flink's format.
      return new Snapshot(folder, header.readLong(), Files.getLastModifiedTime(file).toInstant());
    } catch (NoSuchFileException unfinishedOrReplaced) {
      return null;
    } catch (EOFException e) {
      throw damaged(file);
    }
  }

  /** Throws unless Flink can read all of its description. */
  void verify() throws IOException {
    Path file = folder.resolve(METADATA);
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      Checkpoints.loadCheckpointMetadata(
          new DataInputStream(in), Snapshot.class.getClassLoader(), "file:" + folder);
    } catch (IOException | RuntimeException e) {
      throw damaged(file);
    }
  }

  private static IOException damaged(Path file) {
    return new IOException(file + " is damaged");
  }

  static List<Path> entries(Path folder, String glob) throws IOException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, glob)) {
      listing.forEach(entries::add);
    }
    return entries;
  }
}
