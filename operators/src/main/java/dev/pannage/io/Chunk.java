package dev.pannage.io;

import dev.pannage.data.RowBuffer;
import dev.pannage.exchange.OpaqueType;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;

/**
 * A piece of one input, in a buffer that is recycled once the chunk has been consumed. It holds
 * binary rows, as any {@link RowBuffer} does, or else whole lines:
 *
 * <pre>
 * 0 to start      the file's name or path, if the LOAD asks for it
 * start to size   the lines, each with its line end
 * from size on    at least PADDING zeros, so that a scan can run past the end
 * </pre>
 */
public final class Chunk extends RowBuffer {
  public static final TypeInformation<Chunk> TYPE = new ChunkType();

  /** Small enough for a chunk and its index to stay in a core's cache. */
  public static final int USUAL_SIZE = 256 << 10;

  public static final int PADDING = 64;

  public static final long UNKNOWN_OFFSET = -1;

  /** The place of the chunk's split in the order of all splits. */
  public int segment;

  /** The file, as messages name it. */
  public String path = "";

  public int start;

  /** The file that lines come from. */
  public @Nullable Path file;

  /** Where the first line is in the file, as that is after decompression. */
  public long offset;

  public boolean startsFile;

  /** About how many stored bytes were read for it. It serves progress, and stays in its task. */
  public long fileBytes;

  /** Whether the last line is that of the file, and was given the line end that it lacked. */
  public boolean lacksLineEnd;

  /** On a stream, the round by which its rows had arrived. Rounds compare between tasks. */
  public long round;

  /** On a stream, the part of the input, such as a partition, that it continues. */
  public int lane;

  /** Not null for a {@link #mark}. */
  public int @Nullable [] lanesBehind;

  /**
   * No rows, but a promise: this task has given all its rows of the rounds up to that one, except
   * in those lanes, each of which is roughly in the order of time. Every task of an unbounded
   * source must give marks, and its first must cover all that was there when it started.
   */
  public static Chunk mark(long round, int... lanesBehind) {
    Chunk mark = new Chunk();
    mark.round = round;
    mark.lanesBehind = lanesBehind.clone();
    return mark;
  }

  /** Not null for a {@link #notice}. */
  public @Nullable Warning notice;

  /** No rows, but a warning about the input, which a source has no other way to give. */
  public static Chunk notice(Warning warning, String path, long round) {
    Chunk notice = new Chunk();
    notice.notice = warning;
    notice.path = path;
    notice.round = round;
    return notice;
  }

  /** If it is a notice, gives its warning at the LOAD's site and returns true. */
  public boolean warns(Site site) {
    if (notice != null) {
      site.workspace().reading(path);
      site.warn(notice, "");
    }
    return notice != null;
  }

  public boolean isFull() {
    return size >= USUAL_SIZE;
  }

  public Chunk emptied() {
    size = 0;
    rows = 0;
    return this;
  }

  private static final class ChunkType extends OpaqueType<Chunk> {
    private static final long serialVersionUID = 1L;

    ChunkType() {
      super(Chunk.class);
    }

    @Override
    protected Chunk create() {
      return new Chunk();
    }

    @Override
    protected void write(Chunk chunk, DataOutputView out) throws IOException {
      out.writeInt(chunk.segment);
      out.writeUTF(chunk.path);
      out.writeUTF(chunk.file == null ? "" : chunk.file.toString());
      out.writeLong(chunk.offset);
      out.writeBoolean(chunk.startsFile);
      out.writeBoolean(chunk.lacksLineEnd);
      out.writeUTF(chunk.notice == null ? "" : chunk.notice.name());
      out.writeLong(chunk.round);
      out.writeInt(chunk.lane);
      out.writeInt(chunk.lanesBehind == null ? -1 : chunk.lanesBehind.length);
      for (int i = 0; chunk.lanesBehind != null && i < chunk.lanesBehind.length; i++) {
        out.writeInt(chunk.lanesBehind[i]);
      }
      out.writeInt(chunk.start);
      out.writeInt(chunk.size);
      out.write(chunk.bytes, 0, chunk.size);
    }

    @Override
    protected Chunk read(Chunk chunk, DataInputView in) throws IOException {
      chunk.segment = in.readInt();
      chunk.path = in.readUTF();
      String file = in.readUTF();
      chunk.file = file.isEmpty() ? null : new Path(file);
      chunk.offset = in.readLong();
      chunk.startsFile = in.readBoolean();
      chunk.lacksLineEnd = in.readBoolean();
      String notice = in.readUTF();
      chunk.notice = notice.isEmpty() ? null : Warning.valueOf(notice);
      chunk.round = in.readLong();
      chunk.lane = in.readInt();
      int lanes = in.readInt();
      chunk.lanesBehind = lanes < 0 ? null : new int[lanes];
      for (int i = 0; chunk.lanesBehind != null && i < lanes; i++) {
        chunk.lanesBehind[i] = in.readInt();
      }
      chunk.start = in.readInt();
      chunk.size = in.readInt();
      chunk.bytes = new byte[chunk.size + PADDING];
      in.readFully(chunk.bytes, 0, chunk.size);
      return chunk;
    }
  }
}
