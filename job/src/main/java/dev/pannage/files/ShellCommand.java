package dev.pannage.files;

import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;

/** Runs {@code sh}. As in Pig, it starts in the folder of the process, whatever {@code cd} did. */
public final class ShellCommand {
  private ShellCommand() {}

  public static void run(
      Statement.Command command, Path folder, OutputStream out, OutputStream err) {
    String line = command.arguments().stream().map(Word::text).collect(Collectors.joining(" "));
    try {
      execute(new ProcessBuilder("sh", "-c", line).directory(folder.toFile()), out, err);
    } catch (IOException e) {
      throw FileCommands.failure(command, e);
    }
  }

  static void execute(ProcessBuilder builder, OutputStream out, OutputStream err)
      throws IOException {
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      Future<Long> errors = copy(process.getErrorStream(), err);
      copy(process.getInputStream(), out).get();
      errors.get();
      int status = process.waitFor();
      out.flush();
      if (status != 0) {
        throw new IOException("it exited with status " + status);
      }
    } catch (ExecutionException e) {
      throw new IOException("its output could not be written", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("it was interrupted");
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }

  private static Future<Long> copy(InputStream from, OutputStream to) {
    FutureTask<Long> task = new FutureTask<>(() -> from.transferTo(to));
    Thread thread = new Thread(task, "sh output");
    thread.setDaemon(true);
    thread.start();
    return task;
  }
}
