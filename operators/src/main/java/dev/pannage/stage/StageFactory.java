package dev.pannage.stage;

import dev.pannage.exchange.Block;
import dev.pannage.exchange.BlockType;
import dev.pannage.site.Clock;
import java.util.Map;
import org.apache.flink.streaming.api.operators.AbstractStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.OperatorAttributes;
import org.apache.flink.streaming.api.operators.OperatorAttributesBuilder;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.util.OutputTag;

/** Describes a stage to Flink, and makes the operator for each of its tasks. */
public class StageFactory extends AbstractStreamOperatorFactory<Block> {
  private static final long serialVersionUID = 1L;

  final StageCode code;
  final Clock clock;
  final Map<String, String> properties;
  final Links links;
  final long memoryLimit;

  /** A task uses no more of its managed memory than the limit. */
  public StageFactory(
      StageCode code, Clock clock, Map<String, String> properties, Links links, long memoryLimit) {
    this.code = code;
    this.clock = clock;
    this.properties = properties;
    this.links = links;
    this.memoryLimit = memoryLimit;
    setChainingStrategy(ChainingStrategy.HEAD_WITH_SOURCES);
  }

  protected StageFactory(StageFactory stage) {
    this(stage.code, stage.clock, stage.properties, stage.links, stage.memoryLimit);
  }

  /** The tag of every output but the first, which is the operator's main output. */
  public static OutputTag<Block> sideOutput(int output) {
    return new OutputTag<>("output " + output, BlockType.INSTANCE);
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <T extends StreamOperator<Block>> T createStreamOperator(
      StreamOperatorParameters<Block> parameters) {
    return (T) new BatchOperator(parameters, this);
  }

  @Override
  public Class<? extends StreamOperator<Block>> getStreamOperatorClass(ClassLoader classLoader) {
    return BatchOperator.class;
  }

  @Override
  public OperatorAttributes getOperatorAttributes() {
    // Otherwise Flink would sort the blocks of a keyed input.
    return new OperatorAttributesBuilder().setInternalSorterSupported(true).build();
  }
}
