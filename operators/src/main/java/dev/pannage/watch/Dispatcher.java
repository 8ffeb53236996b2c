package dev.pannage.watch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.util.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs a folder's {@link Survey} on the JobManager, and gives each task that asks its next pieces.
 */
final class Dispatcher implements SplitEnumerator<Parcel, Ledger> {
  /** The pause after a listing is so many times as long as the listing, up to a limit. */
  private static final int REST_FACTOR = 4;

  private static final long LONGEST_REST_MILLIS = 3_000;

  private static final int MAX_PIECES = 1000;

  /** Tells a task that it has got all that it ever will of the rounds up to this one. */
  record HandedOut(long round) implements SourceEvent {}

  /** Says that a task goes on after the checkpoint with this number. */
  record GoesOn(long checkpoint) implements SourceEvent {}

  private final SplitEnumeratorContext<Parcel> context;
  private final long intervalMillis;
  private final Deque<Piece> waiting;
  private final Set<Integer> idle = new LinkedHashSet<>();
  private final Map<Integer, Long> told = new HashMap<>();

  /**
   * The tasks that the latest checkpoint may have stopped. They are sent nothing, since Flink fails
   * a job for an event that reaches a task as it ends.
   */
  private final Set<Integer> silent = new HashSet<>();

  private long latestCheckpoint;
  private final AtomicLong begun;
  private Survey.Findings latest;

  /** No task hears of an earlier round, since what a restart finds must count as one. */
  private long firstRound;

  // Only the thread that lists uses these.
  private final Survey survey;
  private long restUntil;

  Dispatcher(WatchedFolder folder, SplitEnumeratorContext<Parcel> context, Ledger ledger) {
    this.context = context;
    intervalMillis = folder.settings().intervalMillis();
    survey = new Survey(folder, ledger.files());
    waiting = new ArrayDeque<>(ledger.waiting());
    begun = new AtomicLong(ledger.round());
    latest = new Survey.Findings(ledger.round(), ledger.files(), List.of(), 0, false);
  }

  @Override
  public void start() {
    context.callAsync(this::list, this::accept, 0, intervalMillis);
  }

  private Optional<Survey.Findings> list() {
    long start = System.currentTimeMillis();
    if (start < restUntil) {
      return Optional.empty();
    }
    restUntil = Long.MAX_VALUE; // Nothing follows a failure, or the last listing.
    Survey.Findings found = survey.look(begun.incrementAndGet(), start);
    if (!found.isLast()) {
      long end = System.currentTimeMillis();
      // A round that finds files also reads in them, which says nothing of the next one's cost.
      restUntil =
          found.pieces().isEmpty()
              ? end + Math.min(LONGEST_REST_MILLIS, REST_FACTOR * (end - start))
              : end;
    }
    return Optional.of(found);
  }

  private void accept(Optional<Survey.Findings> found, @Nullable Throwable failure) {
    if (failure != null) {
      ExceptionUtils.rethrow(failure);
    }
    if (found.isPresent()) {
      latest = found.get();
      waiting.addAll(latest.pieces());
      dispatch();
    }
  }

  @Override
  public void addReader(int task) {
    firstRound = begun.get() + 1;
    told.remove(task);
    silent.remove(task);
  }

  @Override
  public void handleSourceEvent(int task, SourceEvent event) {
    if (((GoesOn) event).checkpoint() >= latestCheckpoint) {
      silent.remove(task);
      dispatch();
    }
  }

  @Override
  public void notifyCheckpointAborted(long checkpoint) {
    if (checkpoint == latestCheckpoint) {
      silent.clear();
      dispatch();
    }
  }

  @Override
  public void handleSplitRequest(int task, @Nullable String host) {
    idle.add(task);
    dispatch();
  }

  @Override
  public void addSplitsBack(List<Parcel> parcels, int task) {
    idle.remove(task);
    List<Piece> pieces = new ArrayList<>();
    parcels.forEach(parcel -> pieces.addAll(parcel.pieces()));
    Collections.reverse(pieces);
    pieces.forEach(waiting::addFirst);
  }

  private void dispatch() {
    idle.retainAll(context.registeredReaders().keySet());
    for (int task : List.copyOf(idle)) {
      if (silent.contains(task) || (waiting.isEmpty() && !latest.isLast())) {
        continue;
      }
      idle.remove(task);
      if (waiting.isEmpty()) {
        context.signalNoMoreSplits(task);
      } else {
        context.assignSplit(nextParcel(), task);
      }
    }
    long round = Piece.lastRoundWithout(waiting, latest.settled());
    if (round >= firstRound && !latest.isLast()) {
      for (int task : context.registeredReaders().keySet()) {
        if (!silent.contains(task) && told.getOrDefault(task, 0L) < round) {
          told.put(task, round);
          context.sendEventToSourceReader(task, new HandedOut(round));
        }
      }
    }
  }

  private Parcel nextParcel() {
    long all = waiting.stream().mapToLong(Piece::bytes).sum();
    long room = Math.min(Piece.USUAL_BYTES, all / context.currentParallelism());
    List<Piece> pieces = new ArrayList<>();
    do {
      room -= waiting.element().bytes();
      pieces.add(waiting.remove());
    } while (!waiting.isEmpty() && waiting.element().bytes() <= room && pieces.size() < MAX_PIECES);
    return new Parcel(pieces);
  }

  @Override
  public Ledger snapshotState(long checkpoint) {
    latestCheckpoint = checkpoint;
    silent.addAll(context.registeredReaders().keySet());
    return new Ledger(latest.round(), latest.files(), List.copyOf(waiting));
  }

  @Override
  public void close() {}
}
