package dev.pannage.io;

import dev.pannage.data.DataException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The compressions of whole files, with the suffixes and the codec names that Hadoop gives them.
 */
public enum Compression {
  NONE("", ""),
  GZIP(".gz", "GzipCodec"),
  BZIP2(".bz2", "BZip2Codec"),
  ZSTD(".zst", "ZStandardCodec"),
  SNAPPY(".snappy", "SnappyCodec"),
  LZ4(".lz4", "Lz4Codec"),
  DEFLATE(".deflate", "DefaultCodec");

  private static final int BUFFER_SIZE = 64 << 10;

  /** Pairs of a switch and a codec. Hadoop's keys override Pig's own. */
  private static final List<List<String>> SETTINGS =
      List.of(
          List.of(
              "mapreduce.output.fileoutputformat.compress",
              "mapreduce.output.fileoutputformat.compress.codec"),
          List.of("mapred.output.compress", "mapred.output.compression.codec"),
          List.of("output.compression.enabled", "output.compression.codec"));

  private final String suffix;
  private final String codec;

  Compression(String suffix, String codec) {
    this.suffix = suffix;
    this.codec = codec;
  }

  /** The compression that the suffix of a name stands for. */
  public static Compression of(Path path) {
    String name = path.getName();
    for (Compression compression : values()) {
      if (compression != NONE && name.endsWith(compression.suffix)) {
        return compression;
      }
    }
    return name.endsWith(".bz") ? BZIP2 : name.endsWith(".zstd") ? ZSTD : NONE;
  }

  /**
   * The compression that a script's properties ask for; null if they ask for none.
   *
   * @throws DataException if they name an unknown codec
   */
  static @Nullable Compression of(Map<String, String> properties) {
    boolean enabled = false;
    String named = null;
    for (List<String> keys : SETTINGS) {
      enabled |= Boolean.parseBoolean(properties.get(keys.get(0)));
      named = named == null ? properties.get(keys.get(1)) : named;
    }
    return !enabled ? null : named == null ? DEFLATE : ofCodec(named);
  }

  private static Compression ofCodec(String className) {
    String name = className.substring(className.lastIndexOf('.') + 1).replace("Deflate", "Default");
    List<Compression> known = List.of(values()).subList(1, values().length);
    for (Compression compression : known) {
      if (compression.codec.equals(name)) {
        return compression;
      }
    }
    throw new DataException(
        "output cannot be compressed with "
            + className
            + "; set one of these codecs of org.apache.hadoop.io.compress: "
            + known.stream().map(each -> each.codec).collect(Collectors.joining(", ")));
  }

  String suffix() {
    return suffix;
  }

  /** Reads through all the members of a concatenated file. */
  public InputStream decompress(InputStream stored) throws IOException {
    if (this == NONE) {
      return stored;
    }
    InputStream in = new BufferedInputStream(stored, BUFFER_SIZE);
    return switch (this) {
      case GZIP -> new GzipCompressorInputStream(in, true);
      case BZIP2 -> new BZip2CompressorInputStream(in, true);
      case DEFLATE -> new InflaterInputStream(in);
      default -> AirliftCodecs.decompress(this, in);
    };
  }

  OutputStream compress(OutputStream stored) throws IOException {
    if (this == NONE) {
      return stored;
    }
    OutputStream out = new BufferedOutputStream(stored, BUFFER_SIZE);
    return switch (this) {
      case GZIP -> new GZIPOutputStream(out, BUFFER_SIZE);
      case BZIP2 -> new BZip2CompressorOutputStream(out);
      case DEFLATE -> new DeflaterOutputStream(out);
      default -> AirliftCodecs.compress(this, out);
    };
  }
}
