package dev.pannage.columnar.avro;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.Container;
import dev.pannage.container.ContainerInput;
import dev.pannage.container.Decoded;
import dev.pannage.container.Options;
import dev.pannage.container.SeekableFile;
import dev.pannage.container.Storable;
import dev.pannage.data.DataException;
import dev.pannage.data.RowReader;
import dev.pannage.io.InputFile;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Avro's object container files, as Pig's AvroStorage or Piggybank's sees them. */
public final class AvroContainer implements Container {
  private static final List<String> CODECS =
      List.of("null", "deflate", "snappy", "zstandard", "bzip2", "xz");

  private Options options = Options.NONE;

  @Override
  public void configure(Map<String, String> values) {
    options = new Options(values);
  }

  @Override
  public @Nullable Layout given() {
    Schema schema = GivenSchemas.forBoth(options);
    return schema == null ? null : layout(schema);
  }

  @Override
  public @Nullable Layout inspect(List<InputFile> files) {
    List<Path> paths =
        files.stream().map(InputFile::path).collect(Collectors.toCollection(ArrayList::new));
    if (options.has("piggybank")) {
      Collections.reverse(paths);
    } else {
      paths = SeekableFile.newestFirst(files);
    }
    Schema found = null;
    for (Path path : paths) {
      Schema schema;
      try {
        schema = GivenSchemas.ofDataFile(path);
      } catch (DataException e) {
        if (options.has(ContainerInput.IGNORE_BAD_FILES)) {
          continue;
        }
        throw e;
      }
      if (!options.has("multiple_schemas")) {
        return layout(schema);
      }
      found = found == null ? schema : new SchemaMerger(path).merge(schema, found);
    }
    return found == null ? null : layout(found);
  }

  private Layout layout(Schema schema) {
    return new Layout(new PigTypes(options).row(schema), schema.toString());
  }

  @Override
  public String design(@Nullable List<Field> schema) {
    Schema given = GivenSchemas.forOutput(options);
    if (given == null) {
      return new AvroTypes(options).row(Storable.relation(schema)).toString();
    }
    int width = given.getType() == Schema.Type.RECORD ? given.getFields().size() : -1;
    if (schema != null
        && width >= 0
        && width != schema.size()
        && !options.has("no_schema_check")
        && !isOneTuple(schema)) {
      throw new DataException(
          "the Avro schema has " + width + " fields, but the relation has " + schema.size());
    }
    return given.toString();
  }

  private boolean isOneTuple(List<Field> schema) {
    return options.has("piggybank") && schema.size() == 1 && schema.get(0).type().is(Kind.TUPLE);
  }

  @Override
  public Layout describe(String design) {
    return layout(GivenSchemas.parse(design));
  }

  @Override
  public Batches open(SeekableFile file, Scan scan, Decoded out) throws IOException {
    DataFileReader<Object> blocks = AvroInput.open(file);
    AvroDecoder decoder = new AvroDecoder(out, options.has("multiple_schemas"));
    AvroDecoder.Step row =
        decoder.row(blocks.getSchema(), GivenSchemas.parse(scan.layout().text()), scan);
    if (scan.from() > 0) {
      blocks.sync(scan.from());
    }
    return () -> {
      if (blocks.pastSync(scan.to())) {
        return false;
      }
      if (blocks.hasNext()) {
        long rows = blocks.getBlockCount();
        decoder.decode(blocks.nextBlock(), rows, row);
      } else {
        passEmptyBlock(blocks);
      }
      return true;
    };
  }

  /** The library takes both an empty block and half a block for the end of the file. */
  private static void passEmptyBlock(DataFileReader<Object> blocks) throws IOException {
    long start = blocks.previousSync();
    boolean empty = blocks.getBlockCount() == 0;
    blocks.sync(start);
    if (!empty || blocks.previousSync() - start <= DataFileConstants.SYNC_SIZE) {
      throw new EOFException();
    }
  }

  @Override
  public RowSink create(OutputStream out, String design, List<Field> schema) throws IOException {
    DataFileWriter<RowReader> file =
        new DataFileWriter<>(new AvroEncoder(options.has("piggybank")));
    file.setCodec(codec()).setSyncInterval(syncInterval()).setFlushOnEveryBlock(false);
    options
        .values()
        .forEach(
            (key, value) -> {
              if (key.startsWith("avro.meta.text.")) {
                file.setMeta(key.substring("avro.meta.text.".length()), value);
              }
            });
    file.create(GivenSchemas.parse(design), out);
    return new RowSink() {
      @Override
      public void write(RowReader row) throws IOException {
        try {
          file.append(row);
        } catch (DataFileWriter.AppendWriteException e) {
          throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        }
      }

      @Override
      public void finish() throws IOException {
        file.flush();
      }
    };
  }

  @Override
  public DatumReader datumReader(Scan scan, Decoded out) {
    Schema schema = GivenSchemas.parse(scan.layout().text());
    AvroDecoder decoder = new AvroDecoder(out, false);
    AvroDecoder.Step row = decoder.row(schema, schema, scan);
    return datum -> decoder.decode(ByteBuffer.wrap(datum), 1, row);
  }

  @Override
  public RowSink datumWriter(OutputStream out, String design) {
    AvroEncoder rows = new AvroEncoder(options.has("piggybank"));
    rows.setSchema(GivenSchemas.parse(design));
    BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(out, null);
    return new RowSink() {
      @Override
      public void write(RowReader row) throws IOException {
        rows.write(row, encoder);
        encoder.flush();
      }

      @Override
      public void finish() {}
    };
  }

  private CodecFactory codec() {
    String name =
        options.compressesOutput()
            ? options.choice("avro.output.codec", CODECS, "deflate")
            : "null";
    return name.equals("deflate")
        ? CodecFactory.deflateCodec(options.number("avro.mapred.deflate.level", -1, 9, 1))
        : CodecFactory.fromString(name);
  }

  private int syncInterval() {
    return options.number(
        "avro.mapred.sync.interval", 32, 1 << 30, DataFileConstants.DEFAULT_SYNC_INTERVAL);
  }

  @Override
  public String suffix() {
    return ".avro";
  }
}
