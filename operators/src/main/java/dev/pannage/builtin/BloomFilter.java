package dev.pannage.builtin;

import dev.pannage.data.Bag;
import dev.pannage.data.Bytes;
import dev.pannage.data.DataException;
import dev.pannage.data.Slice;
import dev.pannage.data.Tuple;
import dev.pannage.site.Site;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Objects;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A Bloom filter in Hadoop's layout, which is big-endian.
 *
 * <pre>
 * int -1, int hashes, byte 0 for Jenkins or 1 for Murmur, int bits, then the bits
 * </pre>
 */
public final class BloomFilter {
  private static final int VERSION = -1;
  private static final int HEADER = 3 * Integer.BYTES + 1;

  private final Bytes encoded;
  private final int hashes;
  private final boolean isMurmur;
  private final int bits;

  private BloomFilter(Bytes encoded) {
    this.encoded = encoded;
    ByteBuffer header = ByteBuffer.wrap(encoded.bytes, encoded.start, encoded.length());
    if (encoded.length() < HEADER || header.getInt() != VERSION) {
      throw notAFilter();
    }
    hashes = header.getInt();
    isMurmur = header.get() == 1;
    bits = header.getInt();
    if (bits <= 0 || bits > (long) header.remaining() * Byte.SIZE) {
      throw notAFilter();
    }
  }

  @Builtin(
      name = "BuildBloom",
      parameters = "bag",
      fails = true,
      doc =
          "A Bloom filter of the bag's tuples. DEFINE's arguments are 'jenkins' or 'murmur', then either 'fixed', the bits and the hashes, or the expected tuples and the rate of false positives.")
  public static Object build(Bag keys, Site site) {
    BloomFilter filter = empty(site);
    for (Bag.Cursor rows = keys.cursor(); rows.next(); ) {
      filter.probe(rows.rest(), true);
    }
    return filter.encoded;
  }

  @Builtin(
      name = "Bloom",
      parameters = "filter, key",
      pathOptions = true,
      takes = Builtin.Takes.ONE_TUPLE,
      fails = true,
      doc =
          "Whether the key, of one or more fields, may be in a filter from BuildBloom. Leave out the filter if DEFINE's argument is the folder that it was stored into.")
  public static @Nullable Boolean mayContain(Tuple arguments, Site site) {
    String folder = site.argument(0);
    if (folder != null) {
      return site.state(BloomFilter.class, unused -> read(new Path(folder)))
          .probe(arguments, false);
    }
    Object filter = arguments.get(0);
    if (filter != null && !(filter instanceof Bytes)) {
      throw notAFilter();
    }
    return filter == null ? null : new BloomFilter((Bytes) filter).probe(arguments.from(1), false);
  }

  private static BloomFilter empty(Site site) {
    String hash = option(0, site).toLowerCase(Locale.ROOT);
    int bits;
    int hashes;
    if (site.argument(3) != null) {
      bits = Integer.parseInt(option(2, site));
      hashes = Integer.parseInt(option(3, site));
    } else {
      int expected = Integer.parseInt(option(1, site));
      bits =
          (int)
              (-(expected * Math.log(Float.parseFloat(option(2, site))))
                  / Math.pow(Math.log(2), 2));
      hashes = (int) (0.7 * bits / expected);
    }
    if (bits <= 0 || hashes <= 0 || !(hash.contains("jenkins") || hash.contains("murmur"))) {
      throw badOptions();
    }
    ByteBuffer filter = ByteBuffer.allocate(HEADER + (bits - 1) / Byte.SIZE + 1);
    filter
        .putInt(VERSION)
        .putInt(hashes)
        .put((byte) (hash.contains("jenkins") ? 0 : 1))
        .putInt(bits);
    return new BloomFilter(new Bytes(filter.array(), 0, filter.capacity()));
  }

  private static String option(int index, Site site) {
    String option = site.argument(index);
    if (option == null) {
      throw badOptions();
    }
    return option;
  }

  private static BloomFilter read(Path folder) {
    try {
      for (FileStatus file :
          Objects.requireNonNullElse(
              folder.getFileSystem().listStatus(folder), new FileStatus[0])) {
        if (file.getPath().getName().startsWith("part") && file.getLen() > 0) {
          try (InputStream in = folder.getFileSystem().open(file.getPath())) {
            byte[] bytes = in.readAllBytes();
            return new BloomFilter(new Bytes(bytes, 0, bytes.length));
          }
        }
      }
    } catch (IOException e) {
      throw new DataException("cannot read " + folder + ": " + e.getMessage());
    }
    throw new DataException(folder + " holds no filter; STORE it and write exec before this line");
  }

  /** Whether all the key's bits are set, which {@code add} first sees to. No filter has null. */
  private boolean probe(Tuple fields, boolean add) {
    Object value = fields.size() == 1 ? fields.get(0) : fields;
    if (value == null) {
      return false;
    }
    Slice key = JavaValues.bytesOf(value);
    int hash = 0;
    for (int i = 0; i < hashes; i++) {
      hash = isMurmur ? BloomHashes.murmur(key, hash) : BloomHashes.jenkins(key, hash);
      int bit = Math.abs(hash % bits);
      int at = encoded.start + HEADER + bit / Byte.SIZE;
      byte mask = (byte) (1 << (bit % Byte.SIZE));
      if (add) {
        encoded.bytes[at] |= mask;
      } else if ((encoded.bytes[at] & mask) == 0) {
        return false;
      }
    }
    return true;
  }

  private static DataException notAFilter() {
    return new DataException("its filter was not made by BuildBloom");
  }

  private static DataException badOptions() {
    return new DataException("DEFINE it as, say, BuildBloom('jenkins', '1000', '0.01')");
  }
}
