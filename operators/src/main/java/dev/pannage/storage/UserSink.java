package dev.pannage.storage;

import static java.util.Objects.requireNonNull;

import dev.pannage.call.UserCodeException;
import dev.pannage.call.UserTask;
import dev.pannage.data.SpillSpace;
import dev.pannage.exchange.Block;
import dev.pannage.io.StoreSink;
import dev.pannage.site.Clock;
import dev.pannage.site.LocatedException;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.api.common.io.RichOutputFormat;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Takes a user's StoreFunc through Hadoop's commit protocol: each task commits its own output when
 * its input has ended, and the JobManager commits the job once all of that has succeeded.
 */
final class UserSink extends RichOutputFormat<Block> implements StoreSink {
  private static final long serialVersionUID = 1L;
  private static final String RUNNER = "dev.pannage.udf.StorerBackEnd";

  private final StorageCall store;
  private final StorePlanner.Prepared prepared;
  private final boolean afterShuffle;
  private final long startMillis = System.currentTimeMillis();
  private transient @Nullable Workspace workspace;
  private transient @Nullable StoreRunner runner;

  UserSink(StorageCall store, StorePlanner.Prepared prepared, boolean afterShuffle) {
    this.store = store;
    this.prepared = prepared;
    this.afterShuffle = afterShuffle;
  }

  @Override
  public void configure(Configuration parameters) {}

  @Override
  public void initializeGlobal(int parallelism) {
    forJob(StoreRunner::setUpJob);
  }

  @Override
  public void finalizeGlobal(FinalizationContext context) {
    forJob(StoreRunner::commitJob);
  }

  /** Most storers clean up by removing their location, which must not be someone else's output. */
  @Override
  public void discard() {
    try {
      if (!prepared.isTaken()) {
        forJob(StoreRunner::abortJob);
      }
    } catch (LocatedException secondFailure) {
      // It would hide the failure of the job, whose cause it most likely shares.
    }
  }

  private void forJob(Consumer<StoreRunner> step) {
    Site site = site(0);
    try (UserTask task = UserTask.of(store.call().function().classPath(), site.workspace())) {
      run(start(task, 0, 0, site), step);
    }
  }

  @Override
  public void open(InitializationContext context) {
    Site site = site(context.getTaskNumber());
    workspace = site.workspace();
    runner = start(store.task(site), context.getTaskNumber(), context.getAttemptNumber(), site);
    run(runner, StoreRunner::setUpTask);
  }

  private Site site(int task) {
    Clock clock = new Clock("UTC", startMillis);
    return new Site(
        store.site(),
        List.of(),
        new Workspace(SpillSpace.unused(), clock, task, store.properties()));
  }

  private StoreRunner start(UserTask host, int task, int attempt, Site site) {
    StoreRunner started = host.create(StoreRunner.class, RUNNER);
    host.hold(started);
    StoreRunner.Attempt id = new StoreRunner.Attempt(startMillis, afterShuffle, task, attempt);
    run(started, fresh -> fresh.start(store, prepared.handover(), id, site));
    return started;
  }

  @Override
  public void writeRecord(Block block) {
    run(requireNonNull(runner), open -> open.write(block));
  }

  @Override
  public void finish() {
    run(requireNonNull(runner), StoreRunner::commitTask);
    requireNonNull(workspace).finish(getRuntimeContext());
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(workspace);
  }

  private void run(StoreRunner on, Consumer<StoreRunner> step) {
    try {
      step.accept(on);
    } catch (UserCodeException e) {
      throw store.failure(e);
    }
  }
}
