package dev.pannage.watch;

import dev.pannage.io.Chunk;
import dev.pannage.io.FileFormat;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import dev.pannage.io.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * The unbounded source of a LOAD of files. A {@link Survey} finds what is new, a {@link Dispatcher}
 * hands it out, and {@link PieceReader}s read it.
 *
 * @param spared the folders that the job itself writes; it may be added to until the job is
 *     submitted
 */
public record WatchedFolder(
    String location, FileFormat format, WatchSettings settings, List<String> spared)
    implements Source<Chunk, Parcel, Ledger> {
  /** The files that a batch LOAD would read now, in its order. */
  List<Listed> list() {
    List<Listed> files = new ArrayList<>();
    for (FileStatus file : InputFiles.present(location)) {
      if (!isSpared(file.getPath().toString())) {
        files.add(Listed.of(file));
      }
    }
    return files;
  }

  private boolean isSpared(String path) {
    for (String folder : spared) {
      if (path.startsWith(folder) && path.startsWith("/", folder.length())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the next listing is to be the last. */
  boolean isClosed() {
    if (!settings.ends() || settings.until().equals(WatchSettings.NOW)) {
      return settings.ends();
    }
    Path folder = new Path(Glob.stem(Glob.splitAtCommas(location).get(0)));
    try {
      return Folders.exists(Folders.child(folder, settings.until()));
    } catch (IOException e) {
      throw Folders.failure("list", folder, e);
    }
  }

  @Override
  public Boundedness getBoundedness() {
    return Boundedness.CONTINUOUS_UNBOUNDED;
  }

  @Override
  public SplitEnumerator<Parcel, Ledger> createEnumerator(SplitEnumeratorContext<Parcel> context) {
    return restoreEnumerator(context, Ledger.EMPTY);
  }

  @Override
  public SplitEnumerator<Parcel, Ledger> restoreEnumerator(
      SplitEnumeratorContext<Parcel> context, Ledger ledger) {
    return new Dispatcher(this, context, ledger);
  }

  @Override
  public SourceReader<Chunk, Parcel> createReader(SourceReaderContext context) {
    return new PieceReader(this, context::sendSplitRequest, context::sendSourceEventToCoordinator);
  }

  @Override
  public SimpleVersionedSerializer<Parcel> getSplitSerializer() {
    return WatchState.PARCELS;
  }

  @Override
  public SimpleVersionedSerializer<Ledger> getEnumeratorCheckpointSerializer() {
    return WatchState.LEDGERS;
  }
}
