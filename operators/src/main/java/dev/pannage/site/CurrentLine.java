package dev.pannage.site;

/** The line of a text file that a task is working on. It is asked only when something is wrong. */
public interface CurrentLine {
  /** Such as {@code , line 3}, to follow the file's name; empty if it is not known. */
  String describe();

  /** Whether the line looks like a header, which it has then been reported as. */
  boolean isReportedAsHeader();
}
