package dev.pannage.io;

import dev.pannage.data.DataException;
import java.io.IOException;
import java.io.Serializable;
import java.util.UUID;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;

/**
 * A folder that is filled under a hidden name of its own, beside its target, and then renamed into
 * place. So a reader sees all of a run's output or none, and two runs never mix.
 */
final class StagedFolder implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Path target;
  private final boolean overwrite;
  private final String name = ".pannage-" + UUID.randomUUID();

  StagedFolder(Path target, boolean overwrite) {
    this.target = target;
    this.overwrite = overwrite;
  }

  Path target() {
    return target;
  }

  Path file(String fileName) {
    return new Path(staging(), fileName);
  }

  Path staging() {
    return new Path(target.getParent(), name);
  }

  /** Fails if the target exists and may not be replaced, or cannot be made. */
  void check() throws IOException {
    if (target.getParent() == null) {
      throw new IOException("it is the root of the file system");
    }
    if (!overwrite && Folders.status(target) != null) {
      throw exists();
    }
    for (Path above = target.getParent(); above != null; above = above.getParent()) {
      FileStatus status = Folders.status(above);
      if (status != null) {
        if (!status.isDir()) {
          throw new IOException(Folders.show(above) + " is a file, not a folder");
        }
        return;
      }
    }
  }

  void create() throws IOException {
    check();
    if (!target.getFileSystem().mkdirs(staging())) {
      throw new IOException("no folder can be made in " + Folders.show(target.getParent()));
    }
  }

  void commit() throws IOException {
    if (!overwrite || !target.getFileSystem().exists(target)) {
      moveIntoPlace();
      return;
    }
    Path old = staging().suffix("-replaced");
    rename(target, old);
    try {
      moveIntoPlace();
    } catch (IOException e) {
      rename(old, target);
      throw e;
    }
    Folders.delete(old);
  }

  private void moveIntoPlace() throws IOException {
    FileSystem system = target.getFileSystem();
    if (system.exists(target)) {
      throw exists();
    }
    if (!system.rename(staging(), target)) {
      if (system.exists(target)) {
        throw exists();
      }
      throw new IOException("the finished output could not be renamed");
    }
    // If another run got there a moment earlier, HDFS has moved our folder into that run's.
    Path nested = Folders.child(target, name);
    if (system.exists(nested)) {
      Folders.delete(nested);
      throw exists();
    }
  }

  static void rename(Path from, Path to) throws IOException {
    if (!from.getFileSystem().rename(from, to)) {
      throw new IOException(Folders.show(from) + " could not be renamed to " + Folders.show(to));
    }
  }

  void discard() throws IOException {
    Folders.delete(staging());
  }

  private DataException exists() {
    return Folders.existsAlready(target);
  }
}
