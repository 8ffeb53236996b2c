package dev.pannage.io;

import java.util.List;
import org.apache.flink.connector.file.src.FileSource;

/**
 * What a LOAD with PigStorage or TextLoader reads.
 *
 * @param delimiter the byte between fields, or {@link #WHOLE_LINE}
 * @param names those of the fields that the schema expects of each line; empty if there is none
 */
public record TextInput(String location, int delimiter, Prefix prefix, List<String> names)
    implements FieldInput {
  public static final int WHOLE_LINE = -1;

  /** What stands before a line's own fields, as a bytearray. */
  public enum Prefix {
    NONE,
    FILE_NAME,
    PATH
  }

  @Override
  public FileSource<Chunk> source(int parallelism) {
    return FileSources.create(location, fileFormat(), parallelism);
  }

  @Override
  public FileFormat fileFormat() {
    return new LineFormat(prefix);
  }

  @Override
  public Class<LineScanner> scannerClass() {
    return LineScanner.class;
  }
}
