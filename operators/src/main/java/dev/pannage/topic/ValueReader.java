package dev.pannage.topic;

import dev.pannage.bin.BinInput;
import dev.pannage.container.ContainerFormat;
import dev.pannage.container.ContainerInput;
import dev.pannage.container.Datums;
import dev.pannage.csv.CsvInput;
import dev.pannage.data.DataException;
import dev.pannage.io.Chunk;
import dev.pannage.io.Input;
import dev.pannage.io.TextInput;
import dev.pannage.json.JsonInput;
import java.io.IOException;

/** Gathers the values of records in a chunk, for the scanner that their format has for files. */
public interface ValueReader {
  /** Adds the rows of a value. Returns false if no further value may follow in the chunk. */
  boolean add(byte[] value, Chunk chunk) throws IOException;

  /** Readies a chunk that holds something for its scanner. */
  default void seal(Chunk chunk) {}

  /** Throws a {@link DataException} unless {@link #of} takes the format. */
  static void check(Input format) {
    if (format instanceof TextInput text && text.prefix() != TextInput.Prefix.NONE) {
      throw new DataException("a topic has no files to name; remove '-tagFile' and '-tagPath'");
    }
    if (format instanceof ContainerInput avro
        && avro.format().family() == ContainerFormat.Family.AVRO) {
      if (avro.layout() == null) {
        throw new DataException(
            "a record of Avro does not carry its schema; give it, as in AvroStorage('', '-schemafile my.avsc')");
      }
    } else if (format instanceof ContainerInput || format.fileFormat() == null) {
      throw new DataException(
          "a topic can be read with PigStorage, TextLoader, CSVExcelStorage, CSVLoader, JsonLoader, BinStorage or AvroStorage");
    }
  }

  static ValueReader of(Input format) {
    if (format instanceof ContainerInput avro) {
      return new Datums(avro)::add;
    }
    if (format instanceof BinInput) {
      return (value, chunk) -> {
        BinInput.read(value, chunk);
        return true;
      };
    }
    return new LineValues(
        format instanceof JsonInput, format instanceof CsvInput csv && csv.dialect().multiline());
  }
}
