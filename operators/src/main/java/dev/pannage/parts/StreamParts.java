package dev.pannage.parts;

import static java.util.Objects.requireNonNull;

import dev.pannage.exchange.Block;
import dev.pannage.io.Folders;
import dev.pannage.io.PartWriter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.flink.api.common.state.BroadcastState;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.OperatorStateStore;
import org.apache.flink.api.common.typeutils.base.StringSerializer;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.function.ThrowingRunnable;
import org.jspecify.annotations.Nullable;

/**
 * Writes a stream's blocks to a {@link StreamFolder}, exactly once. The rows between two barriers
 * go to a hidden draft. The checkpoint holds its name, and it is renamed when that checkpoint is
 * complete, or else when it is restored.
 */
public final class StreamParts extends AbstractStreamOperator<Void>
    implements OneInputStreamOperator<Block, Void> {
  private static final long serialVersionUID = 1L;
  private static final String ID = "id";

  /** A finished file, and the checkpoint whose completion commits it. */
  private record Draft(String name, long checkpoint) {}

  private final StreamFolder folder;
  private String stream = PartName.newId();
  private long lastCheckpoint;
  private transient @Nullable ListState<String> savedDrafts;
  private transient @Nullable Deque<Draft> drafts;
  private transient @Nullable PartWriter out;
  private String current = "";

  public StreamParts(StreamFolder folder) {
    this.folder = folder;
  }

  @Override
  public void initializeState(StateInitializationContext context) throws Exception {
    super.initializeState(context);
    OperatorStateStore states = context.getOperatorStateStore();
    // Unlike a union, this reaches new tasks without stopping checkpoints once one task has ended.
    BroadcastState<String, String> owner =
        states.getBroadcastState(
            new MapStateDescriptor<>(
                "stream", StringSerializer.INSTANCE, StringSerializer.INSTANCE));
    savedDrafts =
        states.getListState(new ListStateDescriptor<>("drafts", StringSerializer.INSTANCE));
    drafts = new ArrayDeque<>();
    Iterable<String> restored = savedDrafts.get();
    boolean resumes = owner.contains(ID);
    if (resumes) {
      stream = owner.get(ID);
      lastCheckpoint = context.getRestoredCheckpointId().orElseThrow();
    }
    owner.put(ID, stream);
    int tasks = getRuntimeContext().getTaskInfo().getNumberOfParallelSubtasks();
    attempt(
        () -> {
          if (resumes) {
            folder.checkOwner(stream);
          } else if (task() == 0) {
            folder.claim(stream);
          }
          folder.rollBack(stream, lastCheckpoint, earlier -> earlier % tasks == task());
          for (String draft : restored) {
            folder.commitAgain(draft);
          }
        });
  }

  private int task() {
    return getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
  }

  @Override
  public void processElement(StreamRecord<Block> block) {
    attempt(
        () -> {
          if (out == null) {
            current =
                new PartName(lastCheckpoint + 1, task(), stream).newDraft(folder.target().suffix());
            out = folder.open(current);
          }
          out.write(block.getValue());
        });
  }

  @Override
  public void snapshotState(StateSnapshotContext context) throws Exception {
    super.snapshotState(context);
    lastCheckpoint = context.getCheckpointId();
    endDraft(lastCheckpoint);
    requireNonNull(savedDrafts).update(requireNonNull(drafts).stream().map(Draft::name).toList());
  }

  private void endDraft(long checkpoint) {
    PartWriter open = out;
    if (open != null) {
      out = null;
      attempt(open::close);
      requireNonNull(drafts).add(new Draft(current, checkpoint));
    }
  }

  @Override
  public void notifyCheckpointComplete(long checkpoint) throws Exception {
    super.notifyCheckpointComplete(checkpoint);
    commitUpTo(checkpoint);
  }

  /** Where there are checkpoints, a last one follows. */
  @Override
  public void finish() throws Exception {
    super.finish();
    Configuration job = getContainingTask().getEnvironment().getJobConfiguration();
    if (job.getOptional(CheckpointingOptions.CHECKPOINTING_INTERVAL).isEmpty()) {
      endDraft(lastCheckpoint);
      commitUpTo(lastCheckpoint);
    }
  }

  private void commitUpTo(long checkpoint) {
    Deque<Draft> waiting = requireNonNull(drafts);
    attempt(
        () -> {
          while (!waiting.isEmpty() && waiting.element().checkpoint() <= checkpoint) {
            folder.checkOwner(stream);
            folder.commit(waiting.remove().name());
          }
        });
  }

  private void attempt(ThrowingRunnable<IOException> step) {
    try {
      step.run();
    } catch (IOException e) {
      throw Folders.failure("write", folder.path(), e);
    }
  }

  /** Only a failed task still has a draft open. The next attempt removes it. */
  @Override
  public void close() throws Exception {
    IOUtils.closeAllQuietly(out);
    super.close();
  }
}
