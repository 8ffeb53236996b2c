package dev.pannage.io;

import dev.pannage.data.DataException;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.fs.UnsupportedFileSystemSchemeException;
import org.apache.flink.core.fs.local.LocalFileStatus;
import org.apache.flink.core.fs.local.LocalFileSystem;
import org.jspecify.annotations.Nullable;

/** The steps on Flink's file systems for which the local one's own methods will not do. */
public final class Folders {
  private static final Pattern SCHEME = Pattern.compile("scheme '([^']+)'");

  private Folders() {}

  /** The path as messages name it: a local one has no scheme. */
  public static String show(Path path) {
    return "file".equals(path.toUri().getScheme()) ? path.getPath() : path.toString();
  }

  /** The entry of that name, even if the name has a colon, which Flink would take for a scheme. */
  public static Path child(Path folder, String name) {
    URI uri = folder.toUri();
    return new Path(uri.getScheme(), uri.getAuthority(), uri.getPath() + "/" + name);
  }

  /** What is at the path; null if nothing is. */
  public static @Nullable FileStatus status(Path path) throws IOException {
    try {
      return path.getFileSystem().getFileStatus(path);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  public static boolean exists(Path path) throws IOException {
    return path.getFileSystem().exists(path);
  }

  /** The nearest thing above the path that exists, or else the root. */
  static Path nearestAbove(Path path) throws IOException {
    Path above = path;
    while (above.getParent() != null) {
      above = above.getParent();
      if (exists(above)) {
        break;
      }
    }
    return above;
  }

  public static void write(Path file, byte[] content) throws IOException {
    try (OutputStream out = file.getFileSystem().create(file, FileSystem.WriteMode.OVERWRITE)) {
      out.write(content);
    }
  }

  public static void rename(Path from, Path to) throws IOException {
    if (!from.getFileSystem().rename(from, to)) {
      throw new IOException(show(from) + " could not be renamed to " + show(to));
    }
  }

  /** The entries of a folder whose names are wanted, in no order. */
  public static List<FileStatus> list(Path folder, Predicate<String> wanted) throws IOException {
    FileSystem system = unwrapped(folder);
    List<FileStatus> entries = new ArrayList<>();
    if (system instanceof LocalFileSystem local) {
      // Flink's listing fails on any name with a colon and on any broken link, wanted or not.
      try (DirectoryStream<java.nio.file.Path> names =
          Files.newDirectoryStream(local.pathToFile(folder).toPath())) {
        for (java.nio.file.Path entry : names) {
          if (wanted.test(entry.getFileName().toString())) {
            refuseBackslash(folder, entry.getFileName().toString());
            entries.add(new LocalFileStatus(entry.toFile(), local));
          }
        }
      }
    } else {
      for (FileStatus entry : system.listStatus(folder)) {
        if (wanted.test(entry.getPath().getName())) {
          refuseBackslash(folder, entry.getPath().getName());
          entries.add(entry);
        }
      }
    }
    return entries;
  }

  /** The same, of a folder that may be removed at any moment. */
  public static List<FileStatus> listIfThere(Path folder, Predicate<String> wanted)
      throws IOException {
    try {
      return list(folder, wanted);
    } catch (NoSuchFileException | FileNotFoundException | NotDirectoryException gone) {
      return List.of();
    }
  }

  /** The path of such an entry would lead to another file, even to one outside its folder. */
  private static void refuseBackslash(Path folder, String name) throws IOException {
    if (name.contains("\\")) {
      throw new IOException(backslashIn(show(folder) + "/" + name));
    }
  }

  /** What is wrong with a path that has a backslash. */
  public static String backslashIn(String path) {
    return "'"
        + path
        + "' has a backslash, which Flink would take for a slash; use a name without one";
  }

  /** Removes a file, or a folder with all that it holds, if it is there. */
  public static void delete(Path path) throws IOException {
    FileSystem system = unwrapped(path);
    if (system instanceof LocalFileSystem local) {
      deleteLocal(local.pathToFile(path).toPath());
    } else if (!system.delete(path, true) && system.exists(path)) {
      throw new IOException("it could not be removed");
    }
  }

  /** Unlike Flink's file system, this follows no link and takes every name as it is. */
  public static void deleteLocal(java.nio.file.Path file) throws IOException {
    if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
      List<java.nio.file.Path> entries = new ArrayList<>();
      try (DirectoryStream<java.nio.file.Path> names = Files.newDirectoryStream(file)) {
        names.forEach(entries::add);
      } catch (NoSuchFileException removedMeanwhile) {
        return;
      }
      for (java.nio.file.Path entry : entries) {
        deleteLocal(entry);
      }
    }
    Files.deleteIfExists(file);
  }

  /** On a task's thread, Flink hides the local file system in a wrapper. */
  private static FileSystem unwrapped(Path path) throws IOException {
    return FileSystem.getUnguardedFileSystem(path.toUri());
  }

  /** An error that says what could not be done to which file, and why. */
  public static DataException failure(String verb, Path path, IOException cause) {
    return new DataException("cannot " + verb + " " + show(path) + ": " + reason(cause));
  }

  /** Why a step on a file failed, in one line. */
  public static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof EOFException) {
      return "the file is cut short";
    }
    String message =
        Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    Matcher scheme = SCHEME.matcher(message);
    if (cause instanceof UnsupportedFileSystemSchemeException && scheme.find()) {
      return "this Flink has no file system for "
          + scheme.group(1)
          + "://; "
          + (scheme.group(1).equals("hdfs")
              ? "start its client and its cluster with HADOOP_CLASSPATH=$(hadoop classpath)"
              : "run on a cluster that has one in its plugins folder");
    }
    // HDFS sends its own stack trace along.
    return message.lines().findFirst().orElse("");
  }

  /** The refusal to store over what is there. */
  public static DataException existsAlready(Path target) {
    return new DataException(
        show(target) + " exists already; remove it first with rmf, or store somewhere else");
  }
}
