package dev.pannage.stage;

/** The generated code of a stage. */
public interface Program {
  /** Builds the task's operators and pipelines, and connects them to its inputs and outputs. */
  void open(Task task);
}
