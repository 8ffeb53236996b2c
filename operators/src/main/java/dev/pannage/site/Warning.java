package dev.pannage.site;

/**
 * Something that Pig drops or turns into a null, and goes on from. Each is counted and reported.
 */
public enum Warning {
  FAILED_CAST("a value that does not fit its type became null"),
  DIVISION_BY_ZERO("a division by zero gave null"),
  BAD_ARGUMENT("a function could not use its argument and gave null"),
  FUNCTION_WARNING("a function gave a warning"),
  INVALID_UTF8("text is not UTF-8, and its unreadable bytes became U+FFFD; save the file as UTF-8"),
  DECIMAL_COMMA(
      "a number with a comma became null; load it as a chararray, and REPLACE its decimal comma or its separators"),
  DATE_SPELLING(
      "a date that is not written like 2020-05-17 became null; load it as a chararray, and give ToDate its format"),
  NUMBER_AS_YEAR(
      "a number was read as a year; if it is a date such as 20200517, give ToDate its format"),
  QUOTED_VALUE("a value in quotes became null; CSVExcelStorage takes the quotes off"),
  HEADER_ROW(
      "a line that looks like a header was read as a row; CSVExcelStorage's SKIP_INPUT_HEADER or a FILTER drops it"),
  TITLE_ROW("a title above the table was read as a row; remove it from the file, or FILTER it out"),
  NO_DELIMITER(
      "the delimiter never occurs, so each line is one field; name the file's own, as in PigStorage(',')"),
  OPEN_QUOTE(
      "a line ends inside quotes; if fields hold line breaks, use CSVExcelStorage with YES_MULTILINE"),
  BAD_JSON("a line is no whole JSON object, and the fields that could not be read are null"),
  JSON_KEY(
      "a key that the schema lacks was read as the field in its position; name the field after it"),
  BAD_FILE("the rest of a damaged file was skipped, as the loader's option allows"),
  FILE_REPLACED(
      "a watched file was given other content after it had been read, and was read again as a new one"),
  FILE_GONE(
      "a watched file was removed or written over before it had been read, and its remaining rows are missing"),
  LINE_CONTINUED(
      "a file's last line was read without its end, and read again when it grew; end lines sooner, or raise pannage.stream.settle"),
  NO_VALUE("a record of a topic has no value, as a tombstone has none, and was skipped"),
  BLANK_LINE("a blank line was skipped"),
  SHORT_ROW("a line has fewer fields than the schema, and the rest are null; check the delimiter"),
  LONG_ROW("a line has more fields than the schema, and the rest are dropped"),
  NO_BRANCH(
      "a row met no condition of the SPLIT and went nowhere; OTHERWISE ALL would take it, even for a null"),
  LATE_ROW(
      "a row came after its window had closed, and was set aside; pannage.stream.disorder says how long a window waits"),
  NO_TIME("a row has no time, and so no window, and was set aside"),
  FUTURE_TIME(
      "a time lies far in the future, so its window stays open, and it moved the stream only to the present; FILTER such rows out, or raise pannage.stream.ahead");

  private final String meaning;

  Warning(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }
}
