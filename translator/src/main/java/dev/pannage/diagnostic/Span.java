package dev.pannage.diagnostic;

import dev.pannage.site.Location;

/** A stretch of the text that the user wrote, before any substitution or expansion. */
public record Span(SourceFile file, int start, int end) {
  /** The line of the first character, counted from 1. */
  public int line() {
    return file.lineOf(start);
  }

  public Location location() {
    return file.locate(start, end);
  }
}
