package dev.pannage.container;

import static java.util.Objects.requireNonNull;

import dev.pannage.io.Chunk;
import java.io.IOException;

/** Fills chunks with rows that come one by one, with no file around them. */
public final class Datums {
  private final ContainerFormat.Family family;
  private final Decoded decoded = new Decoded();
  private final Container.DatumReader reader;

  /** The input must have a layout. */
  public Datums(ContainerInput input) {
    family = input.format().family();
    Container.Scan scan =
        new Container.Scan(requireNonNull(input.layout()), input.selection(), 0, 0);
    reader = input.format().load().datumReader(scan, decoded);
  }

  /** Adds one row. Always true: another may follow it. */
  public boolean add(byte[] datum, Chunk chunk) throws IOException {
    decoded.bytes = chunk.bytes;
    decoded.size = chunk.size;
    decoded.needsCast &= chunk.size > 0;
    try {
      reader.read(datum);
    } catch (IOException | RuntimeException e) {
      throw new IOException("it is not " + family + " of the loader's schema", e);
    }
    chunk.bytes = decoded.bytes;
    chunk.size = decoded.size;
    chunk.start = decoded.needsCast ? ContainerReader.NEEDS_CAST : 0;
    return true;
  }
}
