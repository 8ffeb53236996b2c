package dev.pannage.site;

/** Something that Pig turns into a null and goes on from. Each is counted and reported. */
public enum Warning {
  FAILED_CAST("a value that does not fit its type became null"),
  DIVISION_BY_ZERO("a division by zero gave null"),
  BAD_ARGUMENT("a function could not use its argument and gave null"),
  FUNCTION_WARNING("a function gave a warning"),
  INVALID_UTF8("text is not UTF-8, and its unreadable bytes became U+FFFD; save the file as UTF-8"),
  BLANK_LINE("a blank line was read as a row of nulls"),
  SHORT_ROW("a line has fewer fields than the schema, and the rest are null; check the delimiter");

  private final String meaning;

  Warning(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }
}
