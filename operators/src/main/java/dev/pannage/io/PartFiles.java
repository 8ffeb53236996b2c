package dev.pannage.io;

import static java.util.Objects.requireNonNull;

import dev.pannage.exchange.Block;
import org.apache.flink.api.common.SupportsConcurrentExecutionAttempts;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes blocks as a folder of part files. Each attempt of a task writes a file of its own in a
 * {@link StagedFolder}, and those of the attempts that finished become the parts.
 */
public final class PartFiles implements StoreSink, SupportsConcurrentExecutionAttempts {
  private static final long serialVersionUID = 1L;

  private final PartFolder target;
  private final String commit;
  private final boolean afterShuffle;
  private final StagedFolder folder;
  private transient @Nullable PartWriter out;

  /** Parts are named as Pig names them: {@code part-r-} after a shuffle, else {@code part-m-}. */
  PartFiles(PartFolder target, String commit, boolean afterShuffle) {
    this.target = target;
    this.commit = commit;
    this.afterShuffle = afterShuffle;
    this.folder = new StagedFolder(target.location(), target.overwrite());
  }

  @Override
  public StagedFolder folder() {
    return folder;
  }

  @Override
  public String unfinishedFolder() {
    return folder.staging().toString();
  }

  @Override
  public void configure(Configuration parameters) {}

  @Override
  public void open(InitializationContext context) {
    folder.attempt(() -> out = target.open(folder.open(context)));
  }

  @Override
  public void writeRecord(Block block) {
    folder.attempt(() -> requireNonNull(out).write(block));
  }

  @Override
  public void finish() {
    PartWriter open = requireNonNull(out);
    out = null;
    folder.attempt(open::close);
  }

  /** Only a failed task still has its file open, and a second failure would end its TaskManager. */
  @Override
  public void close() {
    IOUtils.closeAllQuietly(out);
  }

  @Override
  public void finalizeGlobal(FinalizationContext context) {
    folder.attempt(
        () -> {
          folder.markComplete();
          target.writeSchema(folder.staging());
          folder.keep(context, this::partName);
        });
    Commit.ready(commit);
  }

  private String partName(int task) {
    String number = Integer.toString(task);
    return (afterShuffle ? "part-r-" : "part-m-")
        + "0".repeat(Math.max(0, 5 - number.length()))
        + number
        + target.suffix();
  }
}
