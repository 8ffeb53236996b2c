package dev.pannage.io;

import dev.pannage.exchange.OpaqueType;
import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;

/**
 * A run of whole lines of one file, in a buffer that is recycled once the chunk has been consumed.
 *
 * <pre>
 * 0 to prefixEnd    the file's name or path, if the LOAD asks for it
 * start to end      the lines, each with its line end
 * from end on       at least PADDING zeros, so that a scan can run past the end
 * </pre>
 */
public final class Chunk {
  public static final TypeInformation<Chunk> TYPE = new ChunkType();

  static final int PADDING = 64;

  /** The place of the chunk's split in the order of all splits. */
  public int segment;

  /** The file, as messages name it. */
  public String path = "";

  byte[] bytes = {};
  int prefixEnd;
  int start;
  int end;

  /** The size of the lines in bytes. */
  public int length() {
    return end - start;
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
      out.writeInt(chunk.prefixEnd);
      out.writeInt(chunk.start);
      out.writeInt(chunk.end);
      out.write(chunk.bytes, 0, chunk.end);
    }

    @Override
    protected Chunk read(Chunk chunk, DataInputView in) throws IOException {
      chunk.segment = in.readInt();
      chunk.path = in.readUTF();
      chunk.prefixEnd = in.readInt();
      chunk.start = in.readInt();
      chunk.end = in.readInt();
      chunk.bytes = new byte[chunk.end + PADDING];
      in.readFully(chunk.bytes, 0, chunk.end);
      return chunk;
    }
  }
}
