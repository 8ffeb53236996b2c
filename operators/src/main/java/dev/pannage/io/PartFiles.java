package dev.pannage.io;

import static java.util.Objects.requireNonNull;

import dev.pannage.exchange.Block;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.util.function.ThrowingRunnable;
import org.jspecify.annotations.Nullable;

/**
 * Writes blocks as a folder of part files. Each attempt of a task writes a file of its own in a
 * {@link StagedFolder}; once the whole job has succeeded, the JobManager keeps the attempts that
 * finished, adds {@code _SUCCESS} and commits the folder.
 */
public final class PartFiles implements StoreSink {
  private static final long serialVersionUID = 1L;
  private static final String ATTEMPT = "_attempt-";

  private final PartFolder target;
  private final boolean afterShuffle;
  private final StagedFolder folder;
  private transient @Nullable PartWriter out;

  /** Parts are named as Pig names them: {@code part-r-} after a shuffle, else {@code part-m-}. */
  PartFiles(PartFolder target, boolean afterShuffle) {
    this.target = target;
    this.afterShuffle = afterShuffle;
    this.folder = new StagedFolder(new Path(target.location()), target.overwrite());
  }

  void check() {
    attempt(folder::check);
  }

  @Override
  public void discard() {
    attempt(folder::discard);
  }

  @Override
  public String unfinishedFolder() {
    return folder.staging().toString();
  }

  @Override
  public void configure(Configuration parameters) {}

  @Override
  public void initializeGlobal(int parallelism) {
    attempt(folder::create);
  }

  @Override
  public void open(InitializationContext context) {
    Path file = attemptFile(context.getTaskNumber(), context.getAttemptNumber());
    attempt(() -> out = target.format().open(target.compression().compress(create(file))));
  }

  @Override
  public void writeRecord(Block block) {
    attempt(() -> requireNonNull(out).write(block));
  }

  @Override
  public void close() {
    PartWriter open = out;
    out = null;
    if (open != null) {
      attempt(open::close);
    }
  }

  @Override
  public void finalizeGlobal(FinalizationContext context) {
    try {
      attempt(() -> commit(context));
    } finally {
      discard();
    }
  }

  private void commit(FinalizationContext context) throws IOException {
    String stem = afterShuffle ? "part-r-" : "part-m-";
    String suffix = target.format().suffix() + target.compression().suffix();
    for (int task = 0; task < context.getParallelism(); task++) {
      String number = Integer.toString(task);
      Path part =
          folder.file(stem + "0".repeat(Math.max(0, 5 - number.length())) + number + suffix);
      StagedFolder.rename(attemptFile(task, context.getFinishedAttempt(task)), part);
    }
    Path success = folder.file("_SUCCESS");
    for (FileStatus failed : Folders.list(success.getParent(), name -> name.startsWith(ATTEMPT))) {
      Folders.delete(failed.getPath());
    }
    List<Field> schema = target.format().schemaFile();
    if (schema != null) {
      write(folder.file(SchemaFile.NAME), SchemaJson.write(schema));
      write(folder.file(".pig_header"), SchemaFile.header(schema, target.delimiter()));
    }
    write(success, new byte[0]);
    folder.commit();
  }

  private Path attemptFile(int task, int attempt) {
    return folder.file(ATTEMPT + task + "-" + attempt);
  }

  private static OutputStream create(Path file) throws IOException {
    return file.getFileSystem().create(file, FileSystem.WriteMode.OVERWRITE);
  }

  private static void write(Path file, byte[] content) throws IOException {
    try (OutputStream stream = create(file)) {
      stream.write(content);
    }
  }

  private void attempt(ThrowingRunnable<IOException> step) {
    try {
      step.run();
    } catch (IOException e) {
      throw Folders.failure("write", folder.target(), e);
    }
  }
}
