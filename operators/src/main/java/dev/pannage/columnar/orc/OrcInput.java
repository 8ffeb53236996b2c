package dev.pannage.columnar.orc;

import dev.pannage.container.SeekableFile;
import java.io.IOException;
import org.apache.hadoop.fs.FSInputStream;

/** A file as ORC's library reads it. */
final class OrcInput extends FSInputStream {
  private final SeekableFile file;

  OrcInput(SeekableFile file) {
    this.file = file;
  }

  @Override
  public void seek(long position) throws IOException {
    file.in().seek(position);
  }

  @Override
  public long getPos() throws IOException {
    return file.in().getPos();
  }

  @Override
  public boolean seekToNewSource(long position) {
    return false;
  }

  @Override
  public int read() throws IOException {
    return file.in().read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    return file.in().read(bytes, offset, length);
  }
}
