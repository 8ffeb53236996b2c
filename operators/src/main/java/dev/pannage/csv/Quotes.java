package dev.pannage.csv;

import dev.pannage.io.Lines;

/**
 * The rules for quotes. A field is quoted if a quote comes first in it, or after nothing but
 * spaces. Each further quote of such a field closes or reopens, and one that reopens stands for
 * itself. The field ends at the first delimiter or line end while it is closed.
 */
final class Quotes {
  private Quotes() {}

  /** The position of the quote that opens the field; -1 if the field is not quoted. */
  static int opening(byte[] bytes, int fieldStart, int delimiter) {
    int at = fieldStart;
    while (bytes[at] == ' ' && delimiter != ' ') {
      at++;
    }
    return bytes[at] == CsvDialect.QUOTE ? at : -1;
  }

  /**
   * Where a quoted field ends, from a position at which it is open. If it is still open at a line
   * end at or after {@code stop}, the result is the complement of that line end's position.
   */
  static int endOfField(byte[] bytes, int from, int stop, int delimiter) {
    for (int at = from; ; at++) {
      at = Lines.endOrByte(bytes, at, CsvDialect.QUOTE);
      if (bytes[at] == CsvDialect.QUOTE) {
        do {
          at++;
          if (bytes[at] == (byte) delimiter || Lines.isEnd(bytes[at])) {
            return at;
          }
        } while (bytes[at] != CsvDialect.QUOTE);
      } else if (at >= stop) {
        return ~at;
      }
    }
  }

  /** Rewrites a quoted field as its value, with LF for each line break, and returns the new end. */
  static int unquote(byte[] bytes, int start, int end) {
    int size = start;
    int quotes = 0;
    for (int at = start; at < end; at++) {
      if (bytes[at] == CsvDialect.QUOTE) {
        if (++quotes > 1 && quotes % 2 == 1) {
          bytes[size++] = CsvDialect.QUOTE;
        }
      } else if (bytes[at] != '\r') {
        bytes[size++] = bytes[at];
      } else if (bytes[at + 1] != '\n') {
        bytes[size++] = '\n';
      }
    }
    return size;
  }
}
