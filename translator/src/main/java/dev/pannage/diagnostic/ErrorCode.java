package dev.pannage.diagnostic;

/**
 * The stable name of each kind of error and warning. Users search for these, so none is renamed.
 */
public enum ErrorCode {
  // Text and syntax.
  SYNTAX(Phase.PARSE),
  UNDEFINED_PARAMETER(Phase.PREPROCESS),
  BAD_PARAMETER(Phase.PREPROCESS),
  UNKNOWN_MACRO(Phase.PARSE),
  BAD_MACRO(Phase.PARSE),
  MISSING_SCRIPT(Phase.PARSE),
  TOO_COMPLEX(Phase.PARSE),

  // Names and types.
  UNKNOWN_RELATION,
  UNKNOWN_FIELD,
  AMBIGUOUS_FIELD,
  DUPLICATE_FIELD,
  UNKNOWN_FUNCTION,
  BAD_ARGUMENTS,
  TYPE_MISMATCH,
  BAD_CAST,
  SCHEMA_MISMATCH,
  INVALID_STATEMENT,
  UNSUPPORTED,

  // Files and commands.
  MISSING_INPUT,
  OUTPUT_EXISTS,
  COMMAND_FAILED,
  BAD_SETTING,
  SECOND_JOB,
  RUN_FAILED,
  USAGE;

  /** Where Pig would notice the mistake, which decides its exit status. */
  public enum Phase {
    PREPROCESS,
    PARSE,
    LATER
  }

  private final Phase phase;

  ErrorCode() {
    this(Phase.LATER);
  }

  ErrorCode(Phase phase) {
    this.phase = phase;
  }

  public Phase phase() {
    return phase;
  }
}
