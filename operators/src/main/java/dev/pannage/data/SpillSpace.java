package dev.pannage.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Hands out a task's spill files, and closes those that are still open when the task ends. */
public final class SpillSpace implements AutoCloseable {
  private final List<Path> folders;
  private final int bagBufferBytes;
  private final Set<SpillFile> open = new HashSet<>();
  private long filesMade;

  public SpillSpace(List<Path> folders, int bagBufferBytes) {
    this.folders = folders;
    this.bagBufferBytes = bagBufferBytes;
  }

  /** For values that are made while a script compiles, which are small. */
  public static SpillSpace unused() {
    return new SpillSpace(List.of(), Integer.MAX_VALUE);
  }

  int bagBufferBytes() {
    return bagBufferBytes;
  }

  public long filesMade() {
    return filesMade;
  }

  public SpillFile newFile() {
    SpillFile file = new SpillFile(folders.get((int) (filesMade++ % folders.size())), open::remove);
    open.add(file);
    return file;
  }

  /** A folder that only this user can read, which the caller must remove. */
  public Path newFolder() throws IOException {
    return Files.createTempDirectory(folders.get(0), "task-");
  }

  @Override
  public void close() {
    List.copyOf(open).forEach(SpillFile::close);
  }
}
