package dev.pannage.io;

import dev.pannage.site.Site;
import dev.pannage.type.Kind;

/** An input of binary rows, whose members may be of any type. */
public non-sealed interface RowInput extends Input {
  /** The input, told what the plan needs of it. It is free to give more. */
  default RowInput select(Selection selection) {
    return this;
  }

  /** What finds the rows of each chunk, in the task. The site is that of the LOAD. */
  default RowScanner scanner(Site site) {
    return new BinaryRows(site);
  }

  /** Whether the input says that a member is of the kind, though the plan casts it to be sure. */
  default boolean claims(int member, Kind kind) {
    return false;
  }
}
