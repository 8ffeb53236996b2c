package dev.pannage.io;

import java.io.Serializable;
import java.util.Map;
import org.apache.flink.api.connector.source.Source;
import org.jspecify.annotations.Nullable;

/** What a LOAD reads. LOADs of equal inputs share one scan. */
public sealed interface Input extends Serializable permits FieldInput, RowInput {
  /** What the location of a Kafka topic starts with. */
  String TOPIC = "kafka://";

  /** Absolute paths or URLs of files, folders or globs, with commas between them. */
  String location();

  /** For a format of files, this is {@link FileSources#create}. */
  Source<Chunk, ?, ?> source(int parallelism);

  /** How its files are read; null if no format of Pannage's own reads them. */
  default @Nullable FileFormat fileFormat() {
    return null;
  }

  /** The input whose scanner reads this one's chunks. */
  default Input scanned() {
    return this;
  }

  /** The input under the script's properties, as they are when its job starts. */
  default Input configured(Map<String, String> properties) {
    return this;
  }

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
