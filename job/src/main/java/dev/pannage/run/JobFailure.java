package dev.pannage.run;

/** A job that could not start or did not finish; the cause says why. */
final class JobFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  JobFailure(Throwable cause) {
    super("the job failed", cause, false, false);
  }
}
