package dev.pannage.csv;

import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
import java.io.OutputStream;
import java.util.List;

/**
 * The part files of CSVExcelStorage.
 *
 * @param header the names to write above each part's rows; empty for none
 */
public record CsvOutput(CsvDialect dialect, LineEnds lineEnds, List<String> header)
    implements PartFormat {
  /** How rows end, and what becomes of the line breaks within fields. */
  public enum LineEnds {
    UNIX,
    WINDOWS,
    NOCHANGE
  }

  @Override
  public boolean isCompressible() {
    return true;
  }

  @Override
  public PartWriter open(OutputStream out) {
    return new CsvWriter(this, out);
  }
}
