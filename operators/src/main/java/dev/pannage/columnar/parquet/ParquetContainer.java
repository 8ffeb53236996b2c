package dev.pannage.columnar.parquet;

import dev.pannage.container.Container;
import dev.pannage.container.ContainerFormat;
import dev.pannage.container.Decoded;
import dev.pannage.container.Options;
import dev.pannage.container.SeekableFile;
import dev.pannage.container.Storable;
import dev.pannage.io.InputFile;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.HadoopParquetConfiguration;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.MessageTypeParser;
import org.jspecify.annotations.Nullable;

/** Parquet files, as parquet-pig's loader and storer see them. */
public final class ParquetContainer implements Container {
  /** The key in a footer that says that Pig wrote the file, and from which schema. */
  static final String PIG_SCHEMA = "pig.schema";

  private static final List<String> CODECS =
      List.of("uncompressed", "snappy", "gzip", "zstd", "lz4_raw");

  /** Only Parquet's codecs read it. It leaves out Hadoop's files of defaults, which load slowly. */
  private final Configuration hadoop = new Configuration(false);

  private Options options = Options.NONE;

  @Override
  public void configure(Map<String, String> values) {
    options = new Options(values);
    hadoop.setClassLoader(ParquetContainer.class.getClassLoader());
    values.forEach(hadoop::set);
  }

  @Override
  public @Nullable Layout inspect(List<InputFile> files) {
    List<Field> fields = null;
    for (InputFile file : files) {
      List<Field> earlier = fields;
      fields =
          SeekableFile.peek(
              file.path(),
              ContainerFormat.Family.PARQUET,
              opened -> {
                ParquetReadOptions footerOnly =
                    reading().withMetadataFilter(ParquetMetadataConverter.SKIP_ROW_GROUPS).build();
                FileMetaData footer =
                    ParquetFileReader.open(new ParquetInput(opened), footerOnly).getFileMetaData();
                List<Field> own =
                    new PigTypes(footer.getKeyValueMetaData().containsKey(PIG_SCHEMA))
                        .members(footer.getSchema());
                return earlier == null ? own : PigTypes.merge(earlier, own);
              });
    }
    return fields == null ? null : new Layout(fields, "");
  }

  private ParquetReadOptions.Builder reading() {
    return ParquetReadOptions.builder(new HadoopParquetConfiguration(hadoop));
  }

  @Override
  public String design(@Nullable List<Field> schema) {
    return ParquetTypes.message(Storable.relation(schema)).toString();
  }

  @Override
  public Layout describe(String design) {
    return new Layout(new PigTypes(true).members(MessageTypeParser.parseMessageType(design)), "");
  }

  @Override
  public Batches open(SeekableFile file, Scan scan, Decoded out) throws IOException {
    ParquetReadOptions range =
        reading().withRange(scan.from(), scan.to()).usePageChecksumVerification().build();
    return new RowGroups(
        ParquetFileReader.open(new ParquetInput(file), range),
        scan,
        options.has("by_position"),
        out);
  }

  @Override
  public RowSink create(OutputStream out, String design, List<Field> schema) throws IOException {
    return new ParquetSink(out, schema, describe(design).fields(), options, codec(), hadoop);
  }

  private CompressionCodecName codec() {
    String hadoops =
        Objects.requireNonNullElse(
            options.get("mapreduce.output.fileoutputformat.compress.codec"),
            String.valueOf(options.get("mapred.output.compression.codec")));
    String implied =
        hadoops.endsWith(".SnappyCodec")
            ? "snappy"
            : hadoops.endsWith(".ZStandardCodec") ? "zstd" : "gzip";
    return CompressionCodecName.fromConf(
        options.choice(
            "parquet.compression", CODECS, options.compressesOutput() ? implied : "uncompressed"));
  }

  @Override
  public String suffix() {
    return codec().getExtension() + ".parquet";
  }
}
