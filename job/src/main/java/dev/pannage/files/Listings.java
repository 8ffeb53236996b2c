package dev.pannage.files;

import dev.pannage.io.Folders;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.flink.core.fs.FileStatus;

/**
 * Describes files in the layouts of Hadoop's file shell.
 *
 * @param relative whether paths below the working folder are shown without it
 */
record Listings(OutputStream out, WorkingFolder folder, boolean relative) {
  static void line(OutputStream out, String text) throws IOException {
    out.write((text + "\n").getBytes(StandardCharsets.UTF_8));
  }

  void list(FileStatus match, Set<String> options) throws IOException {
    List<FileStatus> entries = List.of(match);
    if (match.isDir() && !options.contains("-d")) {
      boolean deep = options.contains("-R");
      entries = deep ? FileTree.walk(match).stream().skip(1).toList() : FileTree.entries(match);
      if (!deep && !options.contains("-C") && !entries.isEmpty()) {
        line(out, "Found " + entries.size() + " items");
      }
    }
    for (FileStatus entry : entries) {
      line(out, (options.contains("-C") ? "" : details(entry)) + name(entry));
    }
  }

  private static String details(FileStatus entry) throws IOException {
    File local = FileTree.local(entry.getPath());
    PosixFileAttributes posix =
        local == null ? null : Files.readAttributes(local.toPath(), PosixFileAttributes.class);
    return String.format(
        Locale.ROOT,
        "%s%s %3s %s %s %10d %tF %<tR ",
        entry.isDir() ? "d" : "-",
        posix == null ? "?????????" : PosixFilePermissions.toString(posix.permissions()),
        entry.isDir() ? "-" : entry.getReplication(),
        posix == null ? "?" : posix.owner().getName(),
        posix == null ? "?" : posix.group().getName(),
        posix == null ? entry.getLen() : posix.size(),
        entry.getModificationTime());
  }

  void usage(List<FileStatus> entries) throws IOException {
    for (FileStatus entry : entries) {
      long bytes = bytes(FileTree.walk(entry));
      line(out, bytes + "  " + bytes * Math.max(1, entry.getReplication()) + "  " + name(entry));
    }
  }

  void count(FileStatus match) throws IOException {
    List<FileStatus> all = FileTree.walk(match);
    long folders = all.stream().filter(FileStatus::isDir).count();
    line(
        out,
        String.format(
            Locale.ROOT,
            "%12d %12d %18d %s",
            folders,
            all.size() - folders,
            bytes(all),
            name(match)));
  }

  private static long bytes(List<FileStatus> entries) {
    return entries.stream().filter(entry -> !entry.isDir()).mapToLong(FileStatus::getLen).sum();
  }

  private String name(FileStatus entry) {
    String location = FileTree.location(entry.getPath());
    if (relative && location.equals(folder.location())) {
      return ".";
    }
    String prefix = folder.location() + "/";
    return relative && location.startsWith(prefix)
        ? location.substring(prefix.length())
        : Folders.show(entry.getPath());
  }
}
