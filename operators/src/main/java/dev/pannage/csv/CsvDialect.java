package dev.pannage.csv;

import java.io.Serializable;

/**
 * How a CSV file is laid out.
 *
 * @param multiline whether a field in quotes may hold line breaks
 * @param keepsEmptyEnd whether an empty last field exists; CSVLoader drops it
 */
public record CsvDialect(int delimiter, boolean multiline, boolean keepsEmptyEnd)
    implements Serializable {
  static final byte QUOTE = '"';
}
