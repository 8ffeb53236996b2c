package dev.pannage.stream;

import dev.pannage.exchange.Block;
import dev.pannage.io.Chunk;
import dev.pannage.stage.StageFactory;
import org.apache.flink.streaming.api.operators.OneInputStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.jspecify.annotations.Nullable;

/** Describes a stage of a stream to Flink, and makes the operator for each of its tasks. */
public class StreamFactory extends StageFactory
    implements OneInputStreamOperatorFactory<Chunk, Block> {
  private static final long serialVersionUID = 1L;

  protected final StreamRole role;
  private final StreamRole.@Nullable Scan scan;
  private final boolean holdsWindows;

  /** The scan is null unless the stage reads a LOAD. */
  public StreamFactory(
      StageFactory stage, StreamRole role, StreamRole.@Nullable Scan scan, boolean holdsWindows) {
    super(stage);
    this.role = role;
    this.scan = scan;
    this.holdsWindows = holdsWindows;
  }

  /** Whether a coordinator shares event time among the tasks. */
  protected boolean keepsTime() {
    return false;
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Flink's signature.
  public <T extends StreamOperator<Block>> T createStreamOperator(
      StreamOperatorParameters<Block> parameters) {
    if (scan != null) {
      return (T) new ScanOperator(parameters, this, scan);
    }
    return (T)
        (holdsWindows
            ? new WindowOperator(parameters, this)
            : new FlushingOperator(parameters, this));
  }

  @Override
  public Class<? extends StreamOperator<Block>> getStreamOperatorClass(ClassLoader classLoader) {
    return FlushingOperator.class;
  }
}
