package dev.pannage.physical;

import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Join;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.SortKey;
import dev.pannage.plan.Store;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How rows leave a pipeline. */
public sealed interface Exit {
  Destination to();

  /** As lines of text. */
  record Print(Store store, Edge to) implements Exit {}

  /** As lines of text for a command, whose output a later pipeline of the stage scans. */
  record ToCommand(Pipe pipe, Pipeline to) implements Exit {}

  /** As records without a key. */
  record Plain(List<Column> columns, Destination to) implements Exit {}

  /**
   * As records to be sorted, of which only the first {@code limit} can matter.
   *
   * @param samples where samples of the keys go, if several tasks are to sort
   * @param rankBranch for a RANK, the number of this exit among those that feed it
   */
  record ToSort(
      List<SortKey> keys,
      List<Column> columns,
      long limit,
      Edge to,
      @Nullable Edge samples,
      OptionalInt rankBranch)
      implements Exit {}

  /**
   * As one side of a join.
   *
   * @param combines whether the side's outputs are Folds, which are combined for each key
   */
  record ToJoin(
      Join.Side side, boolean builds, boolean combines, Destination to, @Nullable Report report)
      implements Exit {}

  /** What one side of a shuffled join tells the other. */
  sealed interface Report {}

  /** The keys whose rows it has spread. */
  record HotKeys(Edge to) implements Report {}

  /** The hashes of its keys, unless a task has more than {@code most}. */
  record AllKeys(Edge to, int most) implements Report {}

  /** As the parts of one input of a Cogroup. The branch numbers the exits that feed it. */
  record ToGroup(Cogroup cogroup, int input, int branch, Edge to) implements Exit {}

  /** As records with their rank within the segment, whose totals go to all tasks. */
  record Numbered(List<Column> columns, Edge to, Edge totals) implements Exit {}
}
