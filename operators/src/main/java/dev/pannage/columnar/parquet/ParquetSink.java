package dev.pannage.columnar.parquet;

import dev.pannage.container.Container;
import dev.pannage.container.Options;
import dev.pannage.data.RowReader;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes a Parquet file, one row group after another. */
final class ParquetSink implements Container.RowSink {
  /** Less than Parquet's own default, as each task holds a row group on the heap. */
  private static final int GROUP_BYTES = 32 << 20;

  private static final int ROWS_PER_SIZE_CHECK = 64;

  private final List<Field> schema;
  private final MessageType message;
  private final String pigSchema;
  private final int groupBytes;
  private final ParquetProperties properties;
  private final CodecFactory codecs;
  private final CompressionCodecFactory.BytesInputCompressor compressor;
  private final ParquetFileWriter file;
  private @Nullable Group group;
  private long rows;

  private record Group(
      ColumnChunkPageWriteStore pages, ColumnWriteStore columns, Shredder shredder) {}

  /** {@code loaded} is the schema under which Pig is to read the file. */
  ParquetSink(
      OutputStream out,
      List<Field> schema,
      List<Field> loaded,
      Options options,
      CompressionCodecName codec,
      Configuration hadoop)
      throws IOException {
    this.schema = schema;
    message = ParquetTypes.message(schema);
    pigSchema = Field.describe(loaded);
    groupBytes = options.number("parquet.block.size", 1, Integer.MAX_VALUE, GROUP_BYTES);
    properties =
        ParquetProperties.builder()
            .withPageSize(
                options.number(
                    "parquet.page.size", 64, 1 << 30, ParquetProperties.DEFAULT_PAGE_SIZE))
            .withDictionaryPageSize(
                options.number(
                    "parquet.dictionary.page.size",
                    64,
                    1 << 30,
                    ParquetProperties.DEFAULT_DICTIONARY_PAGE_SIZE))
            .withDictionaryEncoding(options.isOn("parquet.enable.dictionary", true))
            .build();
    codecs = new CodecFactory(hadoop, properties.getPageSizeThreshold());
    compressor = codecs.getCompressor(codec);
    file =
        new ParquetFileWriter(
            new Output(out),
            message,
            ParquetFileWriter.Mode.CREATE,
            groupBytes,
            0,
            null,
            properties);
    file.start();
  }

  @Override
  public void write(RowReader row) throws IOException {
    if (group == null) {
      ColumnChunkPageWriteStore pages =
          new ColumnChunkPageWriteStore(
              compressor,
              message,
              properties.getAllocator(),
              properties.getColumnIndexTruncateLength());
      ColumnWriteStore columns = properties.newColumnWriteStore(message, pages);
      group =
          new Group(
              pages,
              columns,
              new Shredder(
                  schema, message.getColumns().stream().map(columns::getColumnWriter).toList()));
    }
    group.shredder.write(row);
    group.columns.endRecord();
    if (++rows % ROWS_PER_SIZE_CHECK == 0 && group.columns.getBufferedSize() >= groupBytes) {
      endGroup();
    }
  }

  private void endGroup() throws IOException {
    if (group != null) {
      file.startBlock(rows);
      group.columns.flush();
      group.pages.flushToFileWriter(file);
      file.endBlock();
      group.columns.close();
      group.pages.close();
      group = null;
      rows = 0;
    }
  }

  @Override
  public void finish() throws IOException {
    endGroup();
    file.end(Map.of(ParquetContainer.PIG_SCHEMA, pigSchema));
    codecs.release();
  }

  /** A stream as Parquet's library writes it. */
  private static final class Output extends PositionOutputStream implements OutputFile {
    private final OutputStream out;
    private long position;

    Output(OutputStream out) {
      this.out = out;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public void write(int value) throws IOException {
      out.write(value);
      position++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      position += length;
    }

    @Override
    public PositionOutputStream create(long blockSizeHint) {
      return this;
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSizeHint) {
      return this;
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }
  }
}
