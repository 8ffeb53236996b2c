package dev.pannage.diagnostic;

/**
 * The stable name of each kind of error and warning. Users search for these, so none is renamed.
 */
public enum ErrorCode {
  // Text and syntax.
  SYNTAX,
  UNDEFINED_PARAMETER,
  BAD_PARAMETER,
  UNKNOWN_MACRO,
  BAD_MACRO,
  MISSING_SCRIPT,
  TOO_COMPLEX,
  NOT_UTF8,
  NOT_PERMITTED,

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
  RELATION_AS_SCALAR,
  BAD_PATTERN,
  NEVER_TRUE,
  UNCHECKED,

  // Streams.
  NOT_STREAMABLE,
  INCOMPATIBLE_STATE,

  // Files and commands.
  MISSING_INPUT,
  OUTPUT_EXISTS,
  COMMAND_FAILED,
  BAD_SETTING,
  SECOND_JOB,
  AFTER_FAILURE,
  RUN_FAILED,
  USAGE
}
