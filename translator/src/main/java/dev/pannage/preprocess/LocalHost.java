package dev.pannage.preprocess;

import dev.pannage.diagnostic.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The machine that this process runs on. */
record LocalHost(Path folder) implements Host {
  private static final Pattern REMOTE = Pattern.compile("(?!file:)[a-zA-Z][\\w+.-]*://");

  @Override
  public SourceFile read(String path) throws IOException {
    if (REMOTE.matcher(path).lookingAt()) {
      org.apache.flink.core.fs.Path file = new org.apache.flink.core.fs.Path(path);
      try (InputStream in = file.getFileSystem().open(file)) {
        return new SourceFile(path, new String(in.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    try {
      Path file = folder.resolve(path.replaceFirst("^file:(//(localhost(?=/))?)?", ""));
      return new SourceFile(path, new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
    } catch (InvalidPathException e) {
      throw new IOException(e.getReason(), e);
    }
  }

  @Override
  public String run(String command) throws IOException {
    Process process =
        new ProcessBuilder("bash", "-c", command)
            .directory(folder.toAbsolutePath().toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    process.getOutputStream().close();
    try (InputStream output = process.getInputStream()) {
      String printed = new String(output.readAllBytes(), StandardCharsets.UTF_8);
      int status = process.waitFor();
      if (status != 0) {
        throw new IOException("it exited with status " + status);
      }
      return printed;
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("it was interrupted");
    }
  }
}
