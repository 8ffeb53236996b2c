package dev.pannage.io;

import dev.pannage.exchange.Block;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part files of PigStorage, whose lines generated code has printed. */
public record TextLines(int delimiter, @Nullable List<Field> schemaFile) implements PartFormat {
  @Override
  public boolean isCompressible() {
    return true;
  }

  @Override
  public PartWriter open(OutputStream out) {
    return new PartWriter() {
      @Override
      public void write(Block block) throws IOException {
        out.write(block.bytes, 0, block.size);
      }

      @Override
      public void close() throws IOException {
        out.close();
      }
    };
  }
}
