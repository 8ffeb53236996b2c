package dev.pannage.columnar.parquet;

import dev.pannage.container.SeekableFile;
import java.io.IOException;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;

/** A file as Parquet's library reads it. */
record ParquetInput(SeekableFile file) implements InputFile {
  @Override
  public long getLength() {
    return file.length();
  }

  @Override
  public SeekableInputStream newStream() {
    return new DelegatingSeekableInputStream(file.in()) {
      @Override
      public long getPos() throws IOException {
        return file.in().getPos();
      }

      @Override
      public void seek(long position) throws IOException {
        file.in().seek(position);
      }
    };
  }

  @Override
  public String toString() {
    return file.path().getName();
  }
}
