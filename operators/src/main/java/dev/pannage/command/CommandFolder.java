package dev.pannage.command;

import dev.pannage.extension.ShippedFile;
import dev.pannage.io.Folders;
import dev.pannage.process.Launch;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.util.FileUtils;

/**
 * The files that one task's command sees. Like Pig's local mode, it runs in the script's start
 * folder if that is on this machine and has all that it needs. Otherwise it runs in a private
 * folder, with links to whatever else the start folder holds.
 */
final class CommandFolder implements AutoCloseable {
  private final StreamedCommand command;
  private final Path start;
  private final Path root;
  private final Path own;

  CommandFolder(StreamedCommand command, Path root) {
    this.command = command;
    this.root = root;
    start = Path.of(command.startFolder());
    own = root.resolve("work");
  }

  /** Lays out the files, and says how to start the command among them. */
  Launch prepare(Map<String, String> properties) throws IOException {
    Files.createDirectory(own);
    for (ShippedFile file : command.shipped()) {
      Files.copy(file.local(), file(file.name())).toFile().setExecutable(true);
    }
    for (StreamedCommand.Cached file : command.cached()) {
      copy(file);
    }
    boolean hasStart = Files.isDirectory(start) && Files.isReadable(start);
    Path working = hasStart && canRunAtStart() ? start : own;
    if (hasStart && working.equals(own)) {
      linkStartFolder();
    }
    return new Launch(
        command.line(), working, Launch.environment(properties), List.of(own, working));
  }

  /** A file that DEFINE names. The name is a plain one, so it leads through no link. */
  Path file(String name) {
    return own.resolve(name);
  }

  Path errorLog() {
    return root.resolve("stderr");
  }

  private void copy(StreamedCommand.Cached file) throws IOException {
    org.apache.flink.core.fs.Path source = new org.apache.flink.core.fs.Path(file.location());
    if (Folders.status(source) == null) {
      throw new IOException("CACHE names " + Folders.show(source) + ", which does not exist");
    }
    FileUtils.copy(source, new org.apache.flink.core.fs.Path(file(file.name()).toUri()), true);
  }

  private List<String> writtenFiles() {
    return Stream.concat(
            Stream.of(command.input().file(), command.output().file()).filter(Objects::nonNull),
            command.sideOutputs().stream())
        .toList();
  }

  private boolean canRunAtStart() throws IOException {
    String program = command.words().get(0);
    for (ShippedFile file : command.shipped()) {
      Path there = start.resolve(file.name());
      boolean isSame = Files.isRegularFile(there) && Files.mismatch(there, file(file.name())) < 0;
      boolean isUsable = Files.isExecutable(there) || !program.equals("./" + file.name());
      // A program is found on the PATH, which has the private folder.
      if (!program.equals(file.name()) && !(isSame && isUsable)) {
        return false;
      }
    }
    return command.cached().isEmpty() && writtenFiles().isEmpty();
  }

  private void linkStartFolder() throws IOException {
    List<Path> written = writtenFiles().stream().map(name -> file(name).normalize()).toList();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(start)) {
      for (Path entry : entries) {
        Path link = own.resolve(entry.getFileName());
        if (!Files.exists(link) && !written.contains(link.normalize())) {
          Files.createSymbolicLink(link, entry);
        }
      }
    }
  }

  /** Follows no link, since those lead to the user's own files. */
  @Override
  public void close() throws IOException {
    Folders.deleteLocal(root);
  }
}
