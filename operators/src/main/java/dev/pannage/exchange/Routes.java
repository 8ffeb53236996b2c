package dev.pannage.exchange;

import org.apache.flink.api.common.functions.Partitioner;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;

/** Tells Flink's partitioners where a block's sender wants it to go. */
public final class Routes implements KeySelector<Block, Integer>, Partitioner<Integer> {
  private static final long serialVersionUID = 1L;

  @Override
  public Integer getKey(Block block) {
    return block.route;
  }

  @Override
  public int partition(Integer route, int tasks) {
    return KeyGroupRangeAssignment.assignKeyToParallelOperator(route, KeyGroups.COUNT, tasks);
  }
}
