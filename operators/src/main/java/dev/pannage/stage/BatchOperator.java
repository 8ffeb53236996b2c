package dev.pannage.stage;

import dev.pannage.exchange.Block;
import org.apache.flink.streaming.api.operators.InputSelectable;
import org.apache.flink.streaming.api.operators.InputSelection;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;

/** Reads a stage's inputs one after another, each to its end. */
final class BatchOperator extends StageOperator implements InputSelectable {
  private static final long serialVersionUID = 1L;

  private int current;

  BatchOperator(StreamOperatorParameters<Block> parameters, StageFactory stage) {
    super(parameters, stage, stage.links.inputs().size());
  }

  @Override
  public void open() throws Exception {
    start();
  }

  @Override
  public InputSelection nextSelection() {
    int inputs = links().inputs().size();
    return current < inputs
        ? new InputSelection.Builder().select(current + 1).build(inputs)
        : InputSelection.ALL;
  }

  @Override
  public void endInput(int inputId) {
    task.endInput(current++);
  }

  @Override
  public void finish() {
    task.workspace.send(RowCounts.ACCUMULATOR, rowCounts());
    task.workspace.finish(getRuntimeContext());
  }
}
