package dev.pannage.streaming;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;

/** Why a statement cannot run on a stream, and what to write instead. */
final class Refusals {
  private Refusals() {}

  private static Diagnostic error(Origin statement, String problem) {
    return Diagnostic.error(ErrorCode.NOT_STREAMABLE, statement.span(), "%s", problem);
  }

  /** For an Order, a Rank or a Limit. */
  static Diagnostic needsTheEnd(Plan node) {
    Origin origin = node.origin();
    if (node instanceof Plan.Limit) {
      return error(origin, "LIMIT would leave a stream running with nothing more to give")
          .hint(
              "for the first rows of each window, GROUP by the window and LIMIT in a FOREACH block");
    }
    return error(origin, origin.verb() + " needs all the rows, and a stream has no last one")
        .hint("to sort each window, GROUP by the window and ORDER in a FOREACH block")
        .hint("or STORE the stream, and %s the stored files in a batch run", origin.verb());
  }

  static Diagnostic streamAsScalar(Plan.Scalar use) {
    return error(
            use.origin(), use.origin().alias() + " is a stream, and has no single row to be read")
        .hint("to use each window's value, JOIN the two relations by the window");
  }

  /** For a statement whose keys hold no window. */
  static Diagnostic noWindow(Origin statement) {
    String verb = statement.verb();
    Diagnostic problem =
        error(statement, verb + " would keep the rows of a stream for ever, as it has no window");
    return switch (verb) {
      case "CROSS" -> problem.hint("JOIN the two by a window: BY TUMBLE(time, 'PT1M')");
      case "CUBE" -> problem.hint("GROUP by the window and FLATTEN(CubeDimensions(...)) instead");
      case "DISTINCT" -> problem.hint("GENERATE one as a field first: TUMBLE(time, 'PT1M')");
      case "GROUP" -> problem.hint("add one to its key: BY (key, TUMBLE(time, 'PT1M'))");
      default -> problem.hint("add one to the key of each input: BY (key, TUMBLE(time, 'PT1M'))");
    };
  }

  /** For a key that is made from a window, but is none. */
  static Diagnostic hiddenWindow(Origin statement) {
    return error(statement, "the key of this " + statement.verb() + " is no window that can close")
        .hint("use the result of TUMBLE or FLATTEN(HOP) as it is, with constant durations")
        .hint("format it, or compute with it, after the %s", statement.verb());
  }

  /** For a window of a time that says nothing of when its rows arrive. */
  static Diagnostic unboundTime(Origin statement, boolean isRaw) {
    Diagnostic problem =
        error(
            statement, "nothing tells when a window of this " + statement.verb() + " is complete");
    return isRaw
        ? problem.hint("give TUMBLE or HOP a time from the stream's own rows")
        : problem.hint(
            "after a windowed statement, use its window, or a TUMBLE or HOP of that window or of its time");
  }

  static Diagnostic differentWindows(Origin statement) {
    return error(statement, "the inputs of this " + statement.verb() + " have different windows")
        .hint("give each the same durations, at the same place in its key");
  }

  static Diagnostic keepsBoundedRows(Origin statement) {
    return error(
            statement, "only the end of the stream would tell which bounded rows have no match")
        .hint("keep only the stream's rows, or add the same window to both keys");
  }

  static Diagnostic readInTwoWays(Plan.Load load) {
    return error(load.origin(), "this LOAD is both a part of a stream and looked up by one")
        .hint("LOAD the files twice, under two aliases");
  }

  /** The same refusal, for a COGROUP of a stream and a bounded relation. */
  static Diagnostic withBoundedInput(Diagnostic refusal) {
    return refusal.hint("or JOIN the stream with the bounded relation, which needs no window");
  }

  /** The same refusal, for rows that have been through a window. */
  static Diagnostic afterWindow(Diagnostic refusal) {
    return refusal.hint(
        "or use the earlier window, as its group gives it; what a STREAM or a user's function returns is none");
  }

  /** For a statement on bounded relations that a stream could not run. */
  static Diagnostic ofBounded(Origin statement) {
    return error(
            statement,
            "this "
                + statement.verb()
                + " would run as a stream, since its result is united or grouped with one")
        .hint("STORE its result above, and LOAD that: such a STORE runs before the stream");
  }
}
