package dev.pannage.watch;

import dev.pannage.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Paths;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;

/** A file as one listing saw it. */
record Listed(Path path, long size, long modified) {
  static Listed of(FileStatus status) {
    return new Listed(status.getPath(), status.getLen(), status.getModificationTime());
  }

  /** Whether the file is still there, and as it was. */
  boolean isCurrent() throws IOException {
    FileStatus now = Folders.status(path);
    return now != null && now.getLen() == size && now.getModificationTime() == modified;
  }

  /**
   * A number that a rename keeps, and that few other files share: the inode's, or else the time.
   */
  long identity() throws IOException {
    if (!"file".equals(path.toUri().getScheme())) {
      return modified;
    }
    try {
      return Objects.hashCode(
          Files.readAttributes(Paths.get(path.getPath()), BasicFileAttributes.class).fileKey());
    } catch (NoSuchFileException gone) {
      return modified;
    }
  }
}
