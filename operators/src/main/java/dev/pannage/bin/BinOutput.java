package dev.pannage.bin;

import java.io.OutputStream;
import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
/** The part files of BinStorage. As in Pig, they are never compressed. */
public record BinOutput() implements PartFormat {
  @Override
  public PartWriter open(OutputStream out) {
    return new BinWriter(out);
  }
}
