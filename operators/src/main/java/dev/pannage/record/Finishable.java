package dev.pannage.record;

/** A part of a task that holds rows back until its input ends. */
public interface Finishable {
  /** Passes on what is held back, then finishes whatever comes next. */
  void finish();
}
