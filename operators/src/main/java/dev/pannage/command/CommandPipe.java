package dev.pannage.command;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Buffer;
import dev.pannage.exchange.Outlet;
import dev.pannage.io.Chunk;
import dev.pannage.io.Folders;
import dev.pannage.process.Child;
import dev.pannage.process.Launch;
import dev.pannage.record.Finishable;
import dev.pannage.site.LocatedException;
import dev.pannage.site.Location;
import dev.pannage.site.Tenant;
import dev.pannage.site.Workspace;
import dev.pannage.stage.ChunkConsumer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.function.ThrowingRunnable;
import org.jspecify.annotations.Nullable;

/**
 * One task's part of a STREAM: it takes blocks of lines for the command, and has generated code
 * scan the lines that come back. As in Pig, a task without rows starts no command.
 */
public final class CommandPipe implements Outlet, Finishable {
  private static final int NOT_FOUND = 127;

  private final StreamedCommand command;
  private final String sideFolder;
  private final Location location;
  private final Workspace workspace;
  private final ChunkConsumer consumer;
  private final OutputLines lines;
  private @Nullable Run run;

  /** The side folder takes logs and further outputs; if it is empty, they are not kept. */
  public CommandPipe(
      StreamedCommand command,
      String sideFolder,
      Location location,
      Workspace workspace,
      ChunkConsumer consumer) {
    this.command = command;
    this.sideFolder = sideFolder;
    this.location = location;
    this.workspace = workspace;
    this.consumer = consumer;
    lines =
        new OutputLines(
            "the output of " + command, chunk -> workspace.aside(() -> consumer.scan(chunk)));
  }

  @Override
  public void send(Buffer content, int rows, int route) {
    attempt(
        () -> {
          if (run == null) {
            CommandFolder folder = new CommandFolder(command, workspace.spillSpace().newFolder());
            run = workspace.tenant(this, Run.class, () -> new Run(folder));
            run.open();
          }
          run.write(content);
        });
    content.clear();
  }

  @Override
  public void finish() {
    if (run != null) {
      attempt(run::drain);
      workspace.evict(this);
      // On a stream more rows may come, and start the command again.
      run = null;
    } else {
      // An earlier attempt of this task may have had rows, which another task has now.
      attempt(
          () -> {
            for (String subfolder : sideOutputs()) {
              Folders.delete(sideFile(Path.of(subfolder).getFileName().toString()));
            }
          });
    }
    consumer.finish();
  }

  private List<String> sideOutputs() {
    return sideFolder.isEmpty() ? List.of() : command.sideOutputs();
  }

  private org.apache.flink.core.fs.Path sideFile(String subfolder) {
    String part = String.format(Locale.ROOT, "%s/part-%05d", subfolder, workspace.taskIndex());
    return Folders.child(new org.apache.flink.core.fs.Path(sideFolder), part);
  }

  private void attempt(ThrowingRunnable<IOException> step) {
    try {
      step.run();
    } catch (IOException e) {
      throw failure("failed: " + e.getMessage(), List.of());
    }
  }

  private LocatedException failure(String what, List<String> details) {
    return new LocatedException(location, "COMMAND_FAILED", command + " " + what, details);
  }

  /** What exists from the first row on. */
  private final class Run implements Tenant {
    private final CommandFolder folder;
    private @Nullable Launch launch;
    private @Nullable Child child;
    private @Nullable OutputStream inputFile;
    private OutputStream errorLog = OutputStream.nullOutputStream();

    Run(CommandFolder folder) {
      this.folder = folder;
    }

    void open() throws IOException {
      launch = folder.prepare(workspace.properties());
      if (logFolder() != null) {
        errorLog = Files.newOutputStream(folder.errorLog());
      }
      String name = command.input().file();
      if (name != null) {
        inputFile =
            Files.newOutputStream(
                folder.file(name),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                LinkOption.NOFOLLOW_LINKS);
      }
    }

    private Child child() throws IOException {
      if (child == null) {
        child =
            new Child(
                requireNonNull(launch),
                command.output().file() == null ? lines : (bytes, size) -> {},
                (bytes, size) -> errorLog.write(bytes, 0, size));
      }
      return child;
    }

    void write(Buffer content) throws IOException {
      if (inputFile != null) {
        inputFile.write(content.bytes, 0, content.size);
        return;
      }
      child().send(content.bytes, content.size);
      if (child().hasFailed()) {
        requireSuccess();
      }
    }

    @Override
    public void finish() {}

    @Override
    public void close() {
      IOUtils.closeAllQuietly(child, inputFile, errorLog, folder);
    }

    void drain() throws IOException {
      if (inputFile != null) {
        inputFile.close();
      }
      requireSuccess();
      String name = command.output().file();
      if (name != null) {
        try (InputStream in = Files.newInputStream(written(name))) {
          byte[] bytes = new byte[Chunk.USUAL_SIZE];
          for (int size; (size = in.read(bytes)) > 0; ) {
            lines.receive(bytes, size);
          }
        }
      }
      lines.finish();
      keepSideFiles();
    }

    private void requireSuccess() throws IOException {
      int status = child().finish();
      if (status != 0) {
        List<String> details = new ArrayList<>(child().lastWords());
        if (status == NOT_FOUND) {
          details.add("a program must be on the PATH of the task's machine, or be named in SHIP");
        }
        throw failure("exited with status " + status, details);
      }
    }

    private Path written(String name) throws IOException {
      if (!Files.isRegularFile(folder.file(name))) {
        throw failure("wrote no file '" + name + "', which OUTPUT names", child().lastWords());
      }
      return folder.file(name);
    }

    private @Nullable String logFolder() {
      StreamedCommand.ErrorLog log = command.errorLog();
      return log == null || sideFolder.isEmpty() || workspace.taskIndex() >= log.tasks()
          ? null
          : "_logs/" + log.folder();
    }

    private void keepSideFiles() throws IOException {
      for (String name : sideOutputs()) {
        keep(written(name), written(name).getFileName().toString());
      }
      String logs = logFolder();
      if (logs != null) {
        keep(folder.errorLog(), logs);
      }
    }

    /** A later attempt of the task replaces the file of an earlier one. */
    private void keep(Path file, String subfolder) throws IOException {
      org.apache.flink.core.fs.Path target = sideFile(subfolder);
      try (OutputStream out =
          target
              .getFileSystem()
              .create(target, org.apache.flink.core.fs.FileSystem.WriteMode.OVERWRITE)) {
        Files.copy(file, out);
      }
    }
  }
}
