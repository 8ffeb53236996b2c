package dev.pannage.run;

import dev.pannage.diagnostic.ErrorCode;

/** The numbers that Pig exits with, which people's wrapper scripts test. */
public enum ExitStatus {
  SUCCESS(0),
  FAILURE(2),
  PARTIAL_FAILURE(3),
  ILLEGAL_ARGUMENTS(4),
  IO_EXCEPTION(5),
  PIG_EXCEPTION(6),
  PARSE_EXCEPTION(7),
  OTHER_EXCEPTION(8);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }

  /** The status that Pig gives for this kind of mistake. */
  static ExitStatus of(ErrorCode mistake) {
    return switch (mistake) {
      case UNDEFINED_PARAMETER, BAD_PARAMETER, MISSING_SCRIPT, COMMAND_FAILED -> IO_EXCEPTION;
      case BAD_SETTING -> OTHER_EXCEPTION;
      default -> PIG_EXCEPTION;
    };
  }
}
