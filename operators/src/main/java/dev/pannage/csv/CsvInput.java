package dev.pannage.csv;

import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import dev.pannage.io.FieldInput;
import dev.pannage.io.FileFormat;
import dev.pannage.io.FileSources;
import dev.pannage.io.LineFormat;
import dev.pannage.io.Lines;
import dev.pannage.io.TextInput;
import java.io.IOException;
import java.util.List;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.core.fs.Path;

/**
 * What CSVExcelStorage or CSVLoader reads.
 *
 * @param names those of the fields that the schema expects of each record; empty if there is none
 */
public record CsvInput(String location, CsvDialect dialect, boolean skipsHeader, List<String> names)
    implements FieldInput {
  @Override
  public FileSource<Chunk> source(int parallelism) {
    return FileSources.create(location, fileFormat(), parallelism);
  }

  @Override
  public FileFormat fileFormat() {
    return format(Chunk.USUAL_SIZE);
  }

  /** Where a record ends, in the bytes of a chunk of that size as they were read. */
  public int endOfRecord(byte[] bytes, int start, int size) {
    int end = start - 1;
    do {
      int quote = Quotes.opening(bytes, end + 1, dialect.delimiter());
      end =
          quote < 0
              ? Lines.endOrByte(bytes, end + 1, dialect.delimiter())
              : Quotes.endOfField(
                  bytes, quote + 1, dialect.multiline() ? size - 1 : 0, dialect.delimiter());
    } while (end >= 0 && !Lines.isEnd(bytes[end]));
    return end < 0 ? ~end : end;
  }

  FileFormat format(int chunkSize) {
    LineFormat lines = new LineFormat(TextInput.Prefix.NONE, chunkSize);
    return dialect.multiline() ? new Multiline(lines, dialect.delimiter()) : lines;
  }

  @Override
  public Class<CsvScanner> scannerClass() {
    return CsvScanner.class;
  }

  /** Nothing in the middle of a file tells whether a line break there is inside quotes. */
  private record Multiline(LineFormat lines, int delimiter) implements FileFormat {
    @Override
    public boolean isSplittable(Path file) {
      return false;
    }

    @Override
    public boolean isText() {
      return true;
    }

    @Override
    public ChunkReader open(Path file, long from, long to) throws IOException {
      return new WholeRecords(lines.open(file, from, to), delimiter);
    }
  }
}
