package dev.pannage.resume;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** One run's hold on a folder, which the system releases however the process ends. */
final class FolderLock implements AutoCloseable {
  static final String FILE = "pannage.lock";

  /** Closing any channel to a file drops the process's lock on it, so these are never probed. */
  private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final RandomAccessFile file;

  private FolderLock(Path folder) throws IOException {
    this.folder = folder;
    // Unlike a channel of its own, this stays open when the thread is interrupted.
    file = new RandomAccessFile(folder.resolve(FILE).toFile(), "rw");
  }

  /** Null if another run holds the folder. */
  static @Nullable FolderLock take(Path folder) throws IOException {
    Path real = folder.toRealPath();
    synchronized (OURS) {
      if (OURS.contains(real)) {
        return null;
      }
      FolderLock lock = new FolderLock(real);
      if (lock.file.getChannel().tryLock() == null) {
        lock.file.close();
        return null;
      }
      OURS.add(real);
      return lock;
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(file);
    OURS.remove(folder);
  }
}
