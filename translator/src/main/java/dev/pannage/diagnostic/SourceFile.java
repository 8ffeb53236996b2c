package dev.pannage.diagnostic;

import dev.pannage.site.Location;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A script or an imported file, under the name that errors show. */
public final class SourceFile {
  private final String name;
  private final String text;
  private final int[] lineStarts;

  public SourceFile(String name, String text) {
    this.name = name;
    this.text = text;
    this.lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
            .toArray();
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  Location locate(int start, int end) {
    int line = lineOf(start);
    int lineStart = lineStarts[line - 1];
    String shown =
        text.substring(lineStart, line < lineStarts.length ? lineStarts[line] : text.length())
            .stripTrailing();
    int column = start - lineStart;
    String carets = "^".repeat(Math.max(1, Math.min(end - start, shown.length() - column)));
    String margin = " ".repeat(Integer.toString(line).length());
    return new Location(
        name + ":" + line + ":" + (column + 1),
        "  " + line + " | " + shown + "\n  " + margin + " | " + " ".repeat(column) + carets);
  }
}
