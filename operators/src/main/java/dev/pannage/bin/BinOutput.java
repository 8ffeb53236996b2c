package dev.pannage.bin;

import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
import java.io.OutputStream;

/** The part files of BinStorage. As in Pig, they are never compressed. */
public record BinOutput() implements PartFormat {
  @Override
  public PartWriter open(OutputStream out) {
    return new BinWriter(out);
  }
}
