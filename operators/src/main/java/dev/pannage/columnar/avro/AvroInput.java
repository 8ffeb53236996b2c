package dev.pannage.columnar.avro;

import dev.pannage.container.SeekableFile;
import java.io.IOException;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericDatumReader;

/** A file as Avro's library reads it. */
record AvroInput(SeekableFile file) implements SeekableInput {
  /** The reader serves for blocks only. Closing the file is enough. */
  static DataFileReader<Object> open(SeekableFile file) throws IOException {
    return new DataFileReader<>(new AvroInput(file), new GenericDatumReader<>());
  }

  @Override
  public void seek(long position) throws IOException {
    file.in().seek(position);
  }

  @Override
  public long tell() throws IOException {
    return file.in().getPos();
  }

  @Override
  public long length() {
    return file.length();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    return file.in().read(bytes, offset, length);
  }

  @Override
  public void close() {}
}
