package dev.pannage.files;

import dev.pannage.io.Folders;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.fs.local.LocalFileSystem;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** Copying, moving and reading whole files and folders, on any of Flink's file systems. */
public final class FileTree {
  private static final int BUFFER_SIZE = 1 << 16;

  private FileTree() {}

  /** The entry of that name if the path is a folder, and otherwise the path itself. */
  public static Path within(Path path, String name) throws IOException {
    return isFolder(path) ? Folders.child(path, name) : path;
  }

  public static OutputStream create(Path file) throws IOException {
    return file.getFileSystem().create(file, FileSystem.WriteMode.OVERWRITE);
  }

  static boolean isFolder(Path path) throws IOException {
    FileStatus status = Folders.status(path);
    return status != null && status.isDir();
  }

  static FileStatus existing(Path path) throws IOException {
    FileStatus status = Folders.status(path);
    if (status == null) {
      throw new IOException(Folders.show(path) + " does not exist");
    }
    return status;
  }

  /** A folder's entries in the order of their names, or a file by itself. */
  static List<FileStatus> entries(FileStatus status) throws IOException {
    if (!status.isDir()) {
      return List.of(status);
    }
    List<FileStatus> entries = new ArrayList<>(Folders.list(status.getPath(), name -> true));
    entries.sort(Comparator.comparing(entry -> entry.getPath().getName()));
    return entries;
  }

  /** The file or folder and all that is below it, each folder before its entries. */
  static List<FileStatus> walk(FileStatus status) throws IOException {
    List<FileStatus> all = new ArrayList<>(List.of(status));
    for (FileStatus entry : status.isDir() ? entries(status) : List.<FileStatus>of()) {
      all.addAll(walk(entry));
    }
    return all;
  }

  static void read(FileStatus file, OutputStream out) throws IOException {
    try (InputStream in = file.getPath().getFileSystem().open(file.getPath())) {
      IOUtils.copyBytes(in, out, BUFFER_SIZE, false);
    }
  }

  /** Reads a file, or the files that lie directly in a folder. */
  static void concatenate(FileStatus status, OutputStream out) throws IOException {
    for (FileStatus entry : entries(status)) {
      if (!entry.isDir()) {
        read(entry, out);
      }
    }
  }

  static void makeFolder(Path folder) throws IOException {
    if (!isFolder(folder) && !folder.getFileSystem().mkdirs(folder)) {
      throw new IOException("the folder " + Folders.show(folder) + " could not be made");
    }
  }

  /** Where a copy or move puts its source: inside the destination, if that is a folder. */
  static Path target(FileStatus source, Path destination, boolean overwrite) throws IOException {
    Path target = within(destination, source.getPath().getName());
    refuseItself(source.getPath(), target);
    FileStatus there = Folders.status(target);
    if (there != null && !overwrite) {
      throw new IOException(Folders.show(target) + " exists already");
    }
    if (there != null && there.isDir() != source.isDir()) {
      throw new IOException(
          Folders.show(target)
              + (there.isDir()
                  ? " is a folder, which a file cannot replace"
                  : " is a file, which a folder cannot replace"));
    }
    return target;
  }

  private static void refuseItself(Path source, Path target) throws IOException {
    File from = local(source);
    File to = local(target);
    boolean itself;
    if (from != null && to != null) {
      itself =
          WorkingFolder.holds(from.getCanonicalPath(), to.getCanonicalPath())
              || (to.exists() && Files.isSameFile(from.toPath(), to.toPath()));
    } else {
      itself =
          WorkingFolder.holds(location(source), location(target))
              || Locations.holdsByAnotherName(location(source), location(target));
    }
    if (itself) {
      throw new IOException(Folders.show(source) + " cannot be put into itself");
    }
  }

  static String location(Path path) {
    return Locations.of(path.toString());
  }

  static @Nullable File local(Path path) throws IOException {
    return path.getFileSystem() instanceof LocalFileSystem system ? system.pathToFile(path) : null;
  }

  static void copy(FileStatus source, Path target) throws IOException {
    if (source.isDir()) {
      makeFolder(target);
      for (FileStatus entry : entries(source)) {
        Path copy = Folders.child(target, entry.getPath().getName());
        refuseItself(entry.getPath(), copy); // The target may hold links to the source's files.
        copy(entry, copy);
      }
    } else {
      try (InputStream in = source.getPath().getFileSystem().open(source.getPath());
          OutputStream out = create(target)) {
        IOUtils.copyBytes(in, out, BUFFER_SIZE, false);
      }
    }
  }

  static void move(FileStatus source, Path target) throws IOException {
    FileSystem system = source.getPath().getFileSystem();
    if (!Locations.root(location(source.getPath())).equals(Locations.root(location(target)))) {
      copy(source, target);
      Folders.delete(source.getPath());
    } else if (!system.rename(source.getPath(), target)) {
      throw new IOException(
          Folders.show(source.getPath()) + " could not be moved to " + Folders.show(target));
    }
  }
}
