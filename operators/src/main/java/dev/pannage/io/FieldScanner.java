package dev.pannage.io;

import dev.pannage.data.Tuple;

/**
 * Gives generated code the fields of one line after another, as ranges of bytes. That code calls
 * the final class, whose constructor takes the input, the number of fields wanted and a site.
 */
public abstract class FieldScanner {
  /** Holds every field of the current line. */
  public byte[] bytes = {};

  /** True if all fields are known to be ASCII. */
  public boolean ascii;

  /** Moves to before the first line of the chunk. */
  public abstract void point(Chunk chunk);

  /** Moves to the next line; false if the chunk has no more. */
  public abstract boolean next();

  /** Where the field starts in {@link #bytes}. A field that the line lacks is empty. */
  public abstract int start(int field);

  public abstract int end(int field);

  public abstract boolean isNull(int field);

  /** All the fields that the line has. The tuple is valid until the next call. */
  public abstract Tuple row();
}
