package dev.pannage.preprocess;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;

/** Stops parameters, macros and scripts that multiply each other before they fill the memory. */
public final class Budget {
  private static final int MAX_CHARACTERS = 8_000_000;

  private long spent;

  public void spend(int characters, Span where) {
    spent += characters;
    if (isExhausted()) {
      throw Diagnostic.error(
              ErrorCode.TOO_COMPLEX,
              where,
              "parameters, macros and other scripts add more than %,d characters to this script",
              MAX_CHARACTERS)
          .toException();
    }
  }

  public boolean isExhausted() {
    return spent > MAX_CHARACTERS;
  }
}
