package dev.pannage.io;

import dev.pannage.data.DataException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;

/** Finds the files that a LOAD's location stands for. */
public final class InputFiles {
  private InputFiles() {}

  /**
   * The files of a list of files, folders and globs, sorted by path. Folders are read to any depth.
   * Names that start with {@code _} or {@code .} are skipped, unless the location spells them out.
   *
   * @throws DataException if a part of the list matches nothing
   */
  public static List<InputFile> list(String location) {
    List<InputFile> files = new ArrayList<>();
    for (FileStatus file : find(location, true)) {
      files.add(new InputFile(file.getPath(), file.getLen()));
    }
    return files;
  }

  /**
   * The same files of a location that is in use, where anything may be missing or go at any time.
   */
  public static List<FileStatus> present(String location) {
    return find(location, false);
  }

  private static List<FileStatus> find(String location, boolean mustExist) {
    List<FileStatus> files = new ArrayList<>();
    for (String part : Glob.splitAtCommas(location)) {
      refusePassword(part);
      boolean pattern = Glob.isPattern(part);
      List<FileStatus> matches = new ArrayList<>(Glob.match(part));
      matches.removeIf(match -> pattern && !isVisible(match.getPath().getName()));
      if (matches.isEmpty() && mustExist) {
        String shown = part.replaceFirst("^file:(//)?(?=/)", "");
        throw new DataException(pattern ? "no file matches " + shown : shown + " does not exist");
      }
      matches.forEach(match -> collect(match, files, mustExist));
    }
    files.sort(Comparator.comparing(file -> file.getPath().getPath()));
    return files;
  }

  /** Flink logs the path of every split. */
  private static void refusePassword(String part) {
    if (part.contains("@") && part.matches("(?s)[\\w+.-]+://[^/:@]*:[^/]*@.*")) {
      throw new DataException(
          part
              + " holds a password, which Flink would write to its logs; give it in the file system's own settings");
    }
  }

  private static void collect(FileStatus status, List<FileStatus> files, boolean mustExist) {
    Path path = status.getPath();
    if (!status.isDir()) {
      files.add(status);
      return;
    }
    try {
      for (FileStatus entry :
          mustExist
              ? Folders.list(path, InputFiles::isVisible)
              : Folders.listIfThere(path, InputFiles::isVisible)) {
        collect(entry, files, mustExist);
      }
    } catch (IOException e) {
      throw Folders.failure("list", path, e);
    }
  }

  private static boolean isVisible(String name) {
    return !name.startsWith("_") && !name.startsWith(".");
  }
}
