package dev.pannage.columnar.orc;

import dev.pannage.container.Container;
import dev.pannage.container.ContainerFormat;
import dev.pannage.container.Decoded;
import dev.pannage.container.Options;
import dev.pannage.container.SeekableFile;
import dev.pannage.container.Storable;
import dev.pannage.data.RowReader;
import dev.pannage.io.InputFile;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.PhysicalFsWriter;
import org.apache.orc.impl.WriterImpl;
import org.apache.orc.impl.writer.WriterEncryptionVariant;
import org.apache.orc.util.StreamWrapperFileSystem;
import org.jspecify.annotations.Nullable;

/** ORC files, as Pig's OrcStorage sees them. Timestamps are in UTC, as in Hive 3. */
public final class OrcContainer implements Container {
  private static final List<String> CODECS =
      List.of("NONE", "ZLIB", "SNAPPY", "LZO", "LZ4", "ZSTD");

  /** It leaves out Hadoop's files of defaults, which load slowly. */
  private final Configuration hadoop = new Configuration(false);

  private Options options = Options.NONE;

  @Override
  public void configure(Map<String, String> values) {
    options = new Options(values);
    hadoop.setClassLoader(OrcContainer.class.getClassLoader());
    values.forEach(hadoop::set);
  }

  @Override
  public @Nullable Layout inspect(List<InputFile> files) {
    for (Path path : SeekableFile.newestFirst(files)) {
      List<Field> fields =
          SeekableFile.peek(
              path, ContainerFormat.Family.ORC, file -> OrcTypes.row(reader(file).getSchema()));
      // A task that had no rows leaves a file with no columns.
      if (!fields.isEmpty()) {
        return new Layout(fields, "");
      }
    }
    return null;
  }

  private Reader reader(SeekableFile file) throws IOException {
    org.apache.hadoop.fs.Path name = hadoopPath();
    StreamWrapperFileSystem system =
        new StreamWrapperFileSystem(
            new FSDataInputStream(new OrcInput(file)), name, file.length(), hadoop);
    return OrcFile.createReader(
        name, OrcFile.readerOptions(hadoop).filesystem(system).useUTCTimestamp(true));
  }

  /** The library wants a name for each stream. Its messages show it. */
  private static org.apache.hadoop.fs.Path hadoopPath() {
    return new org.apache.hadoop.fs.Path("file");
  }

  @Override
  public String design(@Nullable List<Field> schema) {
    TypeDescription struct = new OrcTypes(keepsTuples()).struct(Storable.relation(schema));
    return writing(struct).getSchema().toString();
  }

  private boolean keepsTuples() {
    return options.has("keepSingleFieldTuple");
  }

  @Override
  public Layout describe(String design) {
    return new Layout(OrcTypes.row(TypeDescription.fromString(design)), "");
  }

  @Override
  public Batches open(SeekableFile file, Scan scan, Decoded out) throws IOException {
    Reader reader = reader(file);
    if (reader.getNumberOfRows() == 0) {
      return () -> false;
    }
    OrcDecoder decoder = new OrcDecoder(reader.getSchema(), scan, out);
    Reader.Options wanted =
        reader.options().range(scan.from(), scan.to() - scan.from()).include(decoder.included);
    SearchArguments.add(wanted, scan, reader.getSchema());
    RecordReader batches = reader.rows(wanted);
    return () -> {
      boolean more = batches.nextBatch(decoder.batch);
      if (more) {
        decoder.decode();
      } else {
        batches.close();
      }
      return more;
    };
  }

  private OrcFile.WriterOptions writing(TypeDescription struct) {
    OrcFile.WriterOptions settings = OrcFile.writerOptions(hadoop);
    // The library's own default, ZSTD, is one that Pig cannot read.
    String codec =
        Stream.of("compress", OrcConf.COMPRESS.getAttribute())
            .filter(options::has)
            .findFirst()
            .orElse(OrcConf.COMPRESS.getHiveConfName());
    return settings
        .setSchema(struct)
        .useUTCTimestamp(true)
        .blockPadding(options.has("blockPadding"))
        .compress(CompressionKind.valueOf(options.choice(codec, CODECS, "ZLIB")))
        .version(
            OrcFile.Version.byName(
                options.choice(
                    "version", List.of("0.11", "0.12"), settings.getVersion().getName())))
        .stripeSize(
            options.number(
                "stripeSize",
                1,
                Integer.MAX_VALUE,
                (int) Math.min(Integer.MAX_VALUE, settings.getStripeSize())))
        .rowIndexStride(
            options.number("rowIndexStride", 0, Integer.MAX_VALUE, settings.getRowIndexStride()))
        .bufferSize(options.number("bufferSize", 16, (1 << 23) - 1, settings.getBufferSize()));
  }

  @Override
  public RowSink create(OutputStream out, String design, List<Field> schema) throws IOException {
    OrcFile.WriterOptions settings = writing(TypeDescription.fromString(design));
    settings.physicalWriter(
        new PhysicalFsWriter(
            new FSDataOutputStream(out, null), settings, new WriterEncryptionVariant[0]));
    Writer file = writer(settings);
    VectorizedRowBatch batch = settings.getSchema().createRowBatch();
    OrcEncoder encoder = new OrcEncoder(schema, keepsTuples(), batch);
    return new RowSink() {
      @Override
      public void write(RowReader row) throws IOException {
        if (encoder.add(row)) {
          file.addRowBatch(batch);
          encoder.reset();
        }
      }

      @Override
      public void finish() throws IOException {
        file.addRowBatch(batch);
        file.close();
      }
    };
  }

  /** The library finds its services through the thread, and tells its open files apart by name. */
  private static Writer writer(OrcFile.WriterOptions settings) throws IOException {
    try (TemporaryClassLoaderContext unused =
        TemporaryClassLoaderContext.of(OrcContainer.class.getClassLoader())) {
      return new WriterImpl(null, hadoopPath().suffix("-" + UUID.randomUUID()), settings);
    }
  }

  @Override
  public String suffix() {
    return "";
  }
}
