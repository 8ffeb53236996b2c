package dev.pannage.io;

import java.io.Serializable;
import org.apache.flink.api.connector.source.Source;

/** What a LOAD reads. LOADs of equal inputs share one scan. */
public sealed interface Input extends Serializable permits FieldInput, RowInput {
  /** Absolute paths or URLs of files, folders or globs, with commas between them. */
  String location();

  /** For a format of files, this is {@link FileSources#create}. */
  Source<Chunk, ?, ?> source(int parallelism);

  /** False if the location names something else, such as a table. */
  default boolean hasFiles() {
    return true;
  }

  /**
   * About how many bytes there are to read.
   *
   * @throws DataException if the input is not there
   */
  default long size() {
    return InputFiles.list(location()).stream().mapToLong(InputFile::size).sum();
  }
}
