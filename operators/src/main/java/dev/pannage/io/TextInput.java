package dev.pannage.io;

import org.apache.flink.connector.file.src.FileSource;
import java.io.Serializable;

/**
 * What a LOAD of lines reads.
 *
 * @param delimiter the byte between fields, or {@link #WHOLE_LINE}
 * @param declaredFields how many fields the schema expects of each line; 0 if there is none
 */
public record TextInput(String location, int delimiter, Prefix prefix, int declaredFields)
    implements Input {
  public static final int WHOLE_LINE = -1;

  @Override
  public FileSource<Chunk> source(int parallelism) {
    return FileSources.create(location, new LineFormat(prefix), parallelism);
  }

  /** What stands before a line's own fields, as a bytearray. */
  public enum Prefix {
    NONE,
    FILE_NAME,
    PATH
  }
}
