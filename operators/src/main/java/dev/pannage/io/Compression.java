package dev.pannage.io;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.flink.core.fs.Path;

/** The compression that the suffix of a name asks for. */
public enum Compression {
  NONE(""),
  GZIP(".gz"),
  BZIP2(".bz2");

  private static final int BUFFER_SIZE = 64 << 10;

  private final String suffix;

  Compression(String suffix) {
    this.suffix = suffix;
  }

  public static Compression of(Path path) {
    String name = path.getName();
    if (name.endsWith(GZIP.suffix)) {
      return GZIP;
    }
    return name.endsWith(BZIP2.suffix) || name.endsWith(".bz") ? BZIP2 : NONE;
  }

  String suffix() {
    return suffix;
  }

  /** Reads through all the members of a concatenated file. */
  public InputStream decompress(InputStream in) throws IOException {
    return switch (this) {
      case NONE -> in;
      case GZIP -> new GzipCompressorInputStream(new BufferedInputStream(in, BUFFER_SIZE), true);
      case BZIP2 -> new BZip2CompressorInputStream(new BufferedInputStream(in, BUFFER_SIZE), true);
    };
  }

  OutputStream compress(OutputStream out) throws IOException {
    return switch (this) {
      case NONE -> out;
      case GZIP -> new GZIPOutputStream(out, BUFFER_SIZE);
      case BZIP2 -> new BZip2CompressorOutputStream(new BufferedOutputStream(out, BUFFER_SIZE));
    };
  }
}
