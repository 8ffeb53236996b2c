package dev.pannage.window;

import dev.pannage.data.Words;
import dev.pannage.memory.Memory;
import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import dev.pannage.site.Tenant;
import dev.pannage.site.Workspace;
import dev.pannage.sort.GroupConsumer;
import dev.pannage.sort.Grouper;
import dev.pannage.sort.Groups;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds a task's records until their windows close, and then groups them as a batch run does. Each
 * key starts with a long: the time at which its window closes.
 *
 * <p>A record is only appended to a log. Each window has a {@link Pane} of its own, unless so many
 * are open that neighbours must share, which keeps the heap flat.
 */
public final class OpenWindows implements RecordSink, Tenant {
  private static final int MAX_PANES = 256;
  private static final int MIN_COMPACTED_BYTES = 256 << 10;

  /** A smaller pane gives its groups in the order of time and key. */
  private static final int MAX_SORTED_BYTES = 4 << 20;

  private final Memory memory;
  private final Pages pages;
  private final GroupConsumer consumer;
  private final GroupConsumer eachPane;
  private final Grouper inKeyOrder;
  private final @Nullable Compactor[] compactors;

  /** In the order of time, with no overlap. */
  private List<Pane> panes = new ArrayList<>();

  private OpenWindows(Memory memory, int channels, GroupConsumer consumer) {
    this.memory = memory;
    this.consumer = consumer;
    pages = new Pages(memory);
    compactors = new Compactor[channels];
    eachPane =
        new GroupConsumer() {
          @Override
          public void group(Groups group) {
            consumer.group(group);
          }

          @Override
          public void finish() {}
        };
    inKeyOrder = new Grouper(memory, true, eachPane);
  }

  /** Makes the task's windows. A group's records reach the consumer channel by channel. */
  public static OpenWindows open(
      Workspace task, Memory memory, int channels, GroupConsumer consumer) {
    return task.tenant(
        OpenWindows.class, OpenWindows.class, () -> new OpenWindows(memory, channels, consumer));
  }

  /** Those that the task's generated code has opened. */
  public static OpenWindows of(Workspace task) {
    return task.tenant(OpenWindows.class, OpenWindows.class);
  }

  /** Has the channel's records combined, once the result has been given its combiner. */
  public Compactor compactor(int channel, Compactor.Payload payload) {
    Compactor compactor = new Compactor(payload);
    compactors[channel] = compactor;
    return compactor;
  }

  private static long closingTime(byte[] bytes, int record) {
    return Long.reverseBytes(Words.getLong(bytes, record + Records.HEADER + 1)) ^ Long.MIN_VALUE;
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    for (int from = start, to; from < end; from = to) {
      Pane pane = paneOf(closingTime(bytes, from));
      int channel = Records.channel(bytes, from);
      to = from;
      do {
        to = Records.end(bytes, to);
      } while (to < end
          && pane.holds(closingTime(bytes, to))
          && Records.channel(bytes, to) == channel);
      pane.logs[channel].add(bytes, from, to);
      compactIfDoubled(pane, channel);
    }
  }

  private void compactIfDoubled(Pane pane, int channel) {
    Compactor compactor = compactors[channel];
    long due = Math.max(MIN_COMPACTED_BYTES, 2 * pane.combinedSizes[channel]);
    if (compactor != null && pane.logs[channel].size() >= due) {
      pane.logs[channel] = compactor.compact(pane.logs[channel], pages);
      pane.combinedSizes[channel] = pane.logs[channel].size();
    }
  }

  private Pane paneOf(long closing) {
    int low = 0;
    for (int high = panes.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      Pane pane = panes.get(middle);
      if (pane.holds(closing)) {
        return pane;
      }
      low = pane.last < closing ? middle + 1 : low;
      high = pane.last < closing ? high : middle;
    }
    if (panes.size() == MAX_PANES) {
      mergeSmallPanes();
      return paneOf(closing);
    }
    panes.add(low, new Pane(closing, compactors.length, pages));
    return panes.get(low);
  }

  /** Leaves about half as many, since any two that stay apart hold four times the mean. */
  private void mergeSmallPanes() {
    long limit = 4 * size() / panes.size();
    List<Pane> merged = new ArrayList<>();
    for (Pane pane : panes) {
      Pane previous = merged.isEmpty() ? null : merged.get(merged.size() - 1);
      if (previous != null && previous.size() + pane.size() <= limit) {
        previous.absorb(pane);
      } else {
        merged.add(pane);
      }
    }
    panes = merged;
  }

  /** The bytes of all the records that are held. */
  public long size() {
    return panes.stream().mapToLong(Pane::size).sum();
  }

  /** Passes on and forgets the windows that close by that time. Returns whether there were any. */
  public boolean closeThrough(long time) {
    boolean any = false;
    while (!panes.isEmpty() && panes.get(0).first <= time) {
      Pane pane = panes.remove(0);
      Grouper grouper =
          pane.size() <= MAX_SORTED_BYTES ? inKeyOrder : new Grouper(memory, false, eachPane);
      for (RecordLog log : pane.logs) {
        log.drainTo(pane.last <= time ? grouper::add : sieve(time, grouper));
      }
      grouper.finish();
      any = true;
    }
    return any;
  }

  /** Puts back the records of a shared pane whose windows are still open. */
  private RecordBatches sieve(long time, Grouper closed) {
    return (bytes, start, end) -> {
      for (int record = start; record < end; record = Records.end(bytes, record)) {
        RecordSink sink = closingTime(bytes, record) <= time ? closed : this;
        sink.add(bytes, record, Records.end(bytes, record));
      }
    };
  }

  /** Writes the {@link #size} bytes of the records. */
  void copyTo(OutputStream out) throws IOException {
    byte[] spare = new byte[Pages.SIZE];
    for (Pane pane : panes) {
      for (RecordLog log : pane.logs) {
        log.copyTo(out, spare);
      }
    }
  }

  /** Passes on what the closed windows gave. The open ones stay. */
  @Override
  public void finish() {
    consumer.finish();
  }

  /** The task frees its memory and its files. */
  @Override
  public void close() {}
}
