package dev.pannage.diagnostic;

import dev.pannage.site.Location;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of the text that the user wrote, before any substitution or expansion.
 *
 * @param call the macro call that brought this text into the script, if one did
 */
public record Span(SourceFile file, int start, int end, @Nullable MacroCall call) {
  /** A call of the macro {@code name}, written at {@code site}. */
  public record MacroCall(String name, Span site) {}

  public Span(SourceFile file, int start, int end) {
    this(file, start, end, null);
  }

  /** The line of the first character, counted from 1. */
  public int line() {
    return file.lineOf(start);
  }

  /** What the user wrote here. */
  public String text() {
    return file.text().substring(start, end);
  }

  /** From this span's start to the end of a later one in the same file. */
  public Span through(Span last) {
    return last.file == file && last.end >= start ? new Span(file, start, last.end, call) : this;
  }

  public Location location() {
    StringBuilder excerpt = new StringBuilder(file.excerpt(start, end));
    for (MacroCall outer = call; outer != null; outer = outer.site.call) {
      excerpt.append("\n  in macro " + outer.name + ", called at " + outer.site.position());
    }
    return new Location(position(), excerpt.toString());
  }

  /** Such as {@code report.pig:4:25}. */
  public String position() {
    return file.position(start);
  }
}
