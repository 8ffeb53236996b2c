package dev.pannage.topic;

import dev.pannage.bin.BinOutput;
import dev.pannage.cast.TextWriter;
import dev.pannage.container.Container;
import dev.pannage.container.ContainerFormat;
import dev.pannage.container.ContainerParts;
import dev.pannage.csv.CsvOutput;
import dev.pannage.data.DataException;
import dev.pannage.data.RowBuffer;
import dev.pannage.data.RowCursor;
import dev.pannage.exchange.Block;
import dev.pannage.io.PartFolder;
import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
import dev.pannage.io.Target;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.util.function.FunctionWithException;
import org.apache.flink.util.function.ThrowingConsumer;

/**
 * Turns each binary row of a block into the value of a record: what a file would hold of it,
 * without a line end.
 */
public final class ValueWriter {
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();
  private final RowCursor rows = new RowCursor();
  private final FunctionWithException<RowCursor, byte[], IOException> encoder;

  public ValueWriter(PartFormat format) throws IOException {
    if (format instanceof ContainerParts avro) {
      Container.RowSink datums = avro.format().load().datumWriter(written, avro.design());
      encoder =
          row -> {
            datums.write(row);
            return take();
          };
    } else {
      encoder = format.delimiter() == Target.ROWS ? asPart(format) : asLine(format.delimiter());
    }
  }

  /** The format of a storer's files, less what belongs to a whole file. */
  static PartFormat formatOf(Target files) {
    if (!(files instanceof PartFolder folder)
        || (folder.format() instanceof ContainerParts parts
            && parts.format().family() != ContainerFormat.Family.AVRO)) {
      throw new DataException(
          "a topic can be written with PigStorage, CSVExcelStorage, JsonStorage, BinStorage or AvroStorage");
    }
    return folder.format() instanceof CsvOutput csv
        ? new CsvOutput(csv.dialect(), CsvOutput.LineEnds.NOCHANGE, List.of())
        : folder.format();
  }

  private static FunctionWithException<RowCursor, byte[], IOException> asLine(int delimiter) {
    TextWriter line = new TextWriter();
    return row -> {
      line.clear();
      line.writeJoined(row, delimiter);
      return line.toArray();
    };
  }

  private FunctionWithException<RowCursor, byte[], IOException> asPart(PartFormat format)
      throws IOException {
    PartWriter part = format.open(written);
    RowBuffer alone = new RowBuffer();
    Block block = new Block();
    boolean endsLines = !(format instanceof BinOutput);
    return row -> {
      alone.clear();
      alone.beginRow();
      alone.put(row.bytes, row.position, row.end);
      alone.endRow();
      block.bytes = alone.bytes;
      block.size = alone.size;
      part.write(block);
      part.flush();
      byte[] value = take();
      return endsLines ? Arrays.copyOf(value, value.length - 1) : value;
    };
  }

  private byte[] take() {
    byte[] value = written.toByteArray();
    written.reset();
    return value;
  }

  public void write(Block block, ThrowingConsumer<byte[], Exception> records) throws Exception {
    for (rows.pointAtRows(block.bytes, block.size); rows.next(); ) {
      records.accept(encoder.apply(rows));
    }
  }
}
