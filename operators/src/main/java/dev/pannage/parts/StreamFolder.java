package dev.pannage.parts;

import dev.pannage.data.DataException;
import dev.pannage.io.Folders;
import dev.pannage.io.PartFolder;
import dev.pannage.io.PartWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.apache.flink.core.fs.FSDataOutputStream;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.runtime.execution.SuppressRestartsException;

/**
 * The folder that a stream adds its parts to. A hidden file names the stream that owns it, so that
 * two never mix, and so that a stream notices when its output has been removed.
 *
 * @param isShared whether it has no owner, and is made only when it gets a part
 */
public record StreamFolder(PartFolder target, boolean isShared) implements Serializable {
  private static final String OWNER = ".pannage-stream";

  Path path() {
    return new Path(target.location());
  }

  private Path file(String name) {
    return Folders.child(path(), name);
  }

  /** Throws a {@link DataException} unless a stream without state may start here. */
  public void checkFresh() {
    try {
      FileStatus there = Folders.status(path());
      if (there == null || target.overwrite()) {
        target.check();
      } else if (!there.isDir() || !Folders.list(path(), name -> !name.startsWith(".")).isEmpty()) {
        throw Folders.existsAlready(path());
      }
    } catch (IOException e) {
      throw Folders.failure("write", path(), e);
    }
  }

  /** Takes it for a stream without state. Other tasks may have begun their drafts. */
  void claim(String stream) throws IOException {
    if (isShared) {
      return;
    }
    try {
      checkFresh();
    } catch (DataException e) {
      throw new SuppressRestartsException(e);
    }
    FileStatus there = Folders.status(path());
    if (there != null && !there.isDir()) {
      Folders.delete(path());
    }
    for (FileStatus old : list(name -> target.overwrite() && !PartName.isDraft(name))) {
      Folders.delete(old.getPath());
    }
    Folders.write(file(OWNER), stream.getBytes(StandardCharsets.UTF_8));
    target.writeSchema(path());
  }

  void checkOwner(String stream) throws IOException {
    if (isShared) {
      return;
    }
    if (!Folders.exists(file(OWNER))) {
      throw refusal(
          "no longer holds this stream's output; put it back, store somewhere else, or start the stream afresh");
    }
    try (InputStream in = path().getFileSystem().open(file(OWNER))) {
      if (!stream.equals(new String(in.readNBytes(stream.length()), StandardCharsets.UTF_8))) {
        throw refusal(
            "has been taken over by another stream; give each stream a folder of its own");
      }
    }
  }

  /**
   * Removes the drafts that earlier attempts of some tasks began after a checkpoint, and fails if
   * any such part has been committed, since its rows would come again.
   */
  void rollBack(String stream, long checkpoint, IntPredicate tasks) throws IOException {
    Predicate<String> isUndone =
        name -> {
          PartName part = PartName.parse(name);
          return part != null
              && tasks.test(part.task())
              && (part.stream().equals(stream)
                  ? part.checkpoint() > checkpoint
                  : !isShared && PartName.isDraft(name));
        };
    List<String> names =
        list(isUndone).stream().map(file -> file.getPath().getName()).sorted().toList();
    for (String name : names) {
      if (!PartName.isDraft(name)) {
        throw refusal(
            String.format(
                Locale.ROOT,
                "holds parts from after checkpoint %d, such as %s, whose rows would be written again; resume from the latest checkpoint, or remove the parts with a higher number",
                checkpoint,
                name));
      }
    }
    for (String name : names) {
      Folders.delete(file(name));
    }
  }

  private List<FileStatus> list(Predicate<String> wanted) throws IOException {
    return Folders.listIfThere(path(), wanted);
  }

  /** The file is on disk once it is closed, as the checkpoint that will name it is. */
  PartWriter open(String draft) throws IOException {
    FSDataOutputStream file =
        path().getFileSystem().create(file(draft), FileSystem.WriteMode.NO_OVERWRITE);
    return target.open(new Synced(file));
  }

  void commit(String draft) throws IOException {
    Folders.rename(file(draft), file(PartName.committed(draft)));
  }

  /**
   * A draft that is gone was committed by an earlier attempt, and a reader may have taken it since.
   */
  void commitAgain(String draft) throws IOException {
    if (Folders.exists(file(draft))) {
      // An object store renames by copying, and may have been stopped before it removed the draft.
      if (Folders.exists(file(PartName.committed(draft)))) {
        Folders.delete(file(draft));
      } else {
        commit(draft);
      }
    }
  }

  private RuntimeException refusal(String problem) {
    return new SuppressRestartsException(new DataException(Folders.show(path()) + " " + problem));
  }

  private static final class Synced extends FilterOutputStream {
    private final FSDataOutputStream file;
    private boolean isClosed;

    Synced(FSDataOutputStream file) {
      super(file);
      this.file = file;
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      file.write(bytes, start, length);
    }

    @Override
    public void close() throws IOException {
      if (!isClosed) {
        isClosed = true;
        try (file) {
          file.flush();
          file.sync();
        }
      }
    }
  }
}
