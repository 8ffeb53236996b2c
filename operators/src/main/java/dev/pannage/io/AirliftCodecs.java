package dev.pannage.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.flink.shaded.io.airlift.compress.lz4.Lz4HadoopStreams;
import org.apache.flink.shaded.io.airlift.compress.snappy.SnappyHadoopStreams;
import org.apache.flink.shaded.io.airlift.compress.zstd.ZstdInputStream;
import org.apache.flink.shaded.io.airlift.compress.zstd.ZstdOutputStream;

/** zstd, and Snappy and LZ4 in Hadoop's blocks, from the aircompressor that comes with Flink. */
final class AirliftCodecs {
  private AirliftCodecs() {}

  static InputStream decompress(Compression compression, InputStream in) {
    return new Checked(
        switch (compression) {
          case SNAPPY -> new SnappyHadoopStreams().createInputStream(in);
          case LZ4 -> new Lz4HadoopStreams().createInputStream(in);
          default -> new ZstdInputStream(in);
        });
  }

  static OutputStream compress(Compression compression, OutputStream out) throws IOException {
    return switch (compression) {
      case SNAPPY -> new SnappyHadoopStreams().createOutputStream(out);
      case LZ4 -> new Lz4HadoopStreams().createOutputStream(out);
      default -> new ZstdOutputStream(out);
    };
  }

  /** The library reports bad input with unchecked exceptions. */
  private static final class Checked extends InputStream {
    private final InputStream in;

    Checked(InputStream in) {
      this.in = in;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      try {
        return in.read(bytes, start, length);
      } catch (RuntimeException e) {
        throw new IOException("it cannot be decompressed: " + e.getMessage(), e);
      }
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
