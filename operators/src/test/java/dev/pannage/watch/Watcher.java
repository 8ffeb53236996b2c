package dev.pannage.watch;

import dev.pannage.io.Chunk;
import dev.pannage.io.FileFormat;
import dev.pannage.site.Warning;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * A survey and one reader, on a clock of their own. What they pass on goes through a checkpoint's
 * form.
 */
final class Watcher implements ReaderOutput<Chunk> {
  static final long SETTLE_MILLIS = 15_000;

  final List<String> lines = new ArrayList<>();
  final List<Warning> notices = new ArrayList<>();
  private final WatchedFolder folder;
  private Survey survey;
  private PieceReader reader;
  private Survey.Findings latest = new Survey.Findings(0, List.of(), List.of(), 0, false);
  private long skipped;

  Watcher(String location, FileFormat format) {
    folder =
        new WatchedFolder(location, format, new WatchSettings(1, SETTLE_MILLIS, ""), List.of());
    survey = new Survey(folder, List.of());
    reader = new PieceReader(folder, () -> {}, event -> {});
  }

  Watcher after(long millis) {
    skipped += millis;
    return this;
  }

  Watcher list() {
    latest = survey.look(latest.round() + 1, System.currentTimeMillis() + skipped);
    reader.addSplits(List.of(new Parcel(latest.pieces())));
    return this;
  }

  Watcher read(int steps) {
    for (int left = steps; left > 0 && reader.pollNext(this) == InputStatus.MORE_AVAILABLE; ) {
      left--;
    }
    return this;
  }

  /** Lists twice, which shows that files are steady, and gives the lines that are new. */
  List<String> take() {
    list().list().read(Integer.MAX_VALUE);
    List<String> taken = List.copyOf(lines);
    lines.clear();
    return taken;
  }

  boolean holdsMarksBack() {
    return latest.settled() < latest.round();
  }

  int filesKnown() {
    return latest.files().size();
  }

  Watcher restart() throws IOException {
    survey =
        new Survey(
            folder, copy(new Ledger(0, latest.files(), List.of()), WatchState.LEDGERS).files());
    List<Parcel> left = reader.snapshotState(0);
    reader.close();
    reader = new PieceReader(folder, () -> {}, event -> {});
    for (Parcel parcel : left) {
      reader.addSplits(List.of(copy(parcel, WatchState.PARCELS)));
    }
    return this;
  }

  private static <T> T copy(T state, SimpleVersionedSerializer<T> form) throws IOException {
    return form.deserialize(form.getVersion(), form.serialize(state));
  }

  @Override
  public void collect(Chunk chunk) {
    if (chunk.notice != null) {
      notices.add(chunk.notice);
    }
    new String(chunk.bytes, chunk.start, chunk.size - chunk.start, StandardCharsets.UTF_8)
        .lines()
        .forEach(lines::add);
  }

  @Override
  public void collect(Chunk chunk, long time) {
    collect(chunk);
  }

  @Override
  public void emitWatermark(Watermark watermark) {}

  @Override
  public void markIdle() {}

  @Override
  public void markActive() {}

  @Override
  public SourceOutput<Chunk> createOutputForSplit(String split) {
    return this;
  }

  @Override
  public void releaseOutputForSplit(String split) {}
}
