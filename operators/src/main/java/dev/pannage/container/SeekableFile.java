package dev.pannage.container;

import dev.pannage.io.Folders;
import dev.pannage.io.InputFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.util.function.FunctionWithException;

/** A file on any of Flink's file systems, open for reading at any position. */
public record SeekableFile(Path path, long length, FSDataInputStream in) implements Closeable {
  static SeekableFile open(Path path) throws IOException {
    long length = path.getFileSystem().getFileStatus(path).getLen();
    return new SeekableFile(path, length, path.getFileSystem().open(path));
  }

  /** Reads something, such as its schema, from a file. Any failure names the file. */
  public static <T> T peek(
      Path path,
      ContainerFormat.Family family,
      FunctionWithException<SeekableFile, T, IOException> read) {
    try (SeekableFile file = open(path)) {
      try {
        return read.apply(file);
      } catch (IOException | RuntimeException e) {
        throw family.damage(e);
      }
    } catch (IOException e) {
      throw Folders.failure("read", path, e);
    }
  }

  /** The files, the most recently changed first. Pig takes its schema from that one. */
  public static List<Path> newestFirst(List<InputFile> files) {
    Map<Path, Long> changed = new LinkedHashMap<>();
    for (InputFile file : files) {
      Path path = file.path();
      try {
        changed.put(path, path.getFileSystem().getFileStatus(path).getModificationTime());
      } catch (IOException e) {
        throw Folders.failure("read", path, e);
      }
    }
    return changed.entrySet().stream()
        .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
