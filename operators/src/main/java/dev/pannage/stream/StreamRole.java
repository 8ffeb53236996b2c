package dev.pannage.stream;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * What a stage needs to run on a stream, beside its code.
 *
 * @param tasks the parallelism that its code, and that of its senders, was made for
 * @param gates all those of the job, by number
 * @param guards the number of the gate before each output that leads to windows
 * @param rowOutputs for the gates that set aside rows of their own, the output that takes them
 * @param tables the bounded stages that its first ports read, each after those that feed it
 * @param senders for each of its other ports, how many tasks send on each edge
 */
public record StreamRole(
    int tasks,
    List<GateSpec> gates,
    Map<Integer, Guard> guards,
    Map<Integer, Integer> rowOutputs,
    String lateFolder,
    List<TableStage> tables,
    List<Map<Integer, Integer>> senders)
    implements Serializable {
  /** The gate that an output's records have passed, and the number of tasks that take them. */
  public record Guard(int gate, int receivers) implements Serializable {}

  /**
   * What the stage of a LOAD needs as well.
   *
   * @param name that of the LOAD, and of the folder for its late rows
   * @param lateOutput the output for those rows; negative if the stage has no gate
   * @param isEndless false for a bounded input, whose windows stay open until it ends
   * @param hasCommand whether rows may come back from a STREAM long after their chunk
   */
  public record Scan(
      String name,
      dev.pannage.io.Input input,
      int lateOutput,
      boolean isEndless,
      boolean hasCommand,
      Patience patience)
      implements Serializable {}
}
