package dev.pannage.csv;

import dev.pannage.builtin.JavaValues;
import dev.pannage.cast.TextWriter;
import dev.pannage.data.Buffer;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowCursor;
import dev.pannage.data.Text;
import dev.pannage.exchange.Block;
import dev.pannage.io.Lines;
import dev.pannage.io.PartWriter;
import java.io.IOException;
import java.io.OutputStream;

/** Writes rows byte for byte as Piggybank's CSVExcelStorage does. */
final class CsvWriter implements PartWriter {
  private final CsvOutput format;
  private final OutputStream out;
  private final byte delimiter;
  private final RowCursor row = new RowCursor();
  private final TextWriter lines = new TextWriter();
  private final Buffer field = new Buffer();

  CsvWriter(CsvOutput format, OutputStream out) {
    this.format = format;
    this.out = out;
    delimiter = (byte) format.dialect().delimiter();
    // It goes out with the first block, so an empty part has no header.
    for (int i = 0; i < format.header().size(); i++) {
      lines.put(Text.of(format.header().get(i)));
      lines.put(i + 1 < format.header().size() ? delimiter : '\n');
    }
  }

  @Override
  public void write(Block block) throws IOException {
    for (row.pointAtRows(block.bytes, block.size); row.next(); lines.put('\n')) {
      while (row.hasMore()) {
        Object value = row.readValue();
        int start = lines.size;
        lines.writeValue(value instanceof PigMap ? JavaValues.bytesOf(value) : value);
        escapeFrom(start);
        if (row.hasMore()) {
          lines.put(delimiter);
        } else if (value != null && format.lineEnds() == CsvOutput.LineEnds.WINDOWS) {
          lines.put('\r');
        }
      }
    }
    out.write(lines.bytes, 0, lines.size);
    lines.clear();
  }

  private void escapeFrom(int start) {
    boolean quoted = false;
    boolean hasBreak = false;
    for (int at = start; at < lines.size; at++) {
      byte value = lines.bytes[at];
      quoted |= value == delimiter || value == CsvDialect.QUOTE;
      hasBreak |= Lines.isEnd(value);
    }
    if (quoted || hasBreak) {
      field.clear();
      field.put(lines.bytes, start, lines.size);
      lines.size = start;
      writeEscaped(quoted || format.dialect().multiline());
    }
  }

  private void writeEscaped(boolean quoted) {
    byte before = '\r';
    if (quoted) {
      lines.put(CsvDialect.QUOTE);
      before = CsvDialect.QUOTE;
    }
    for (int at = 0; at < field.size; before = field.bytes[at++]) {
      byte value = field.bytes[at];
      if (value == CsvDialect.QUOTE) {
        lines.put(value);
      } else if (value == '\n'
          && before != '\r'
          && format.lineEnds() == CsvOutput.LineEnds.WINDOWS) {
        lines.put('\r');
      } else if (value == '\n'
          && before == '\r'
          && at > 0
          && format.lineEnds() == CsvOutput.LineEnds.UNIX) {
        lines.size--;
      }
      lines.put(value);
    }
    if (quoted) {
      lines.put(CsvDialect.QUOTE);
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
