package dev.pannage.flink;

import dev.pannage.exchange.Block;
import dev.pannage.exchange.BlockType;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.exchange.Routes;
import dev.pannage.io.Chunk;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Head;
import dev.pannage.physical.Stage;
import dev.pannage.stage.StageFactory;
import dev.pannage.stream.StreamFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.core.memory.ManagedMemoryUseCase;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.MultipleConnectedStreams;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.streaming.api.transformations.KeyedMultipleInputTransformation;
import org.apache.flink.streaming.api.transformations.MultipleInputTransformation;
import org.apache.flink.streaming.api.transformations.PartitionTransformation;
import org.apache.flink.streaming.api.transformations.PhysicalTransformation;
import org.apache.flink.streaming.api.transformations.UnionTransformation;
import org.apache.flink.streaming.runtime.partitioner.CustomPartitionerWrapper;

/** Makes Flink's operator for a stage, and its edges, in a batch and on a stream alike. */
final class StageOperators {
  private static final Routes ROUTES = new Routes();

  private StageOperators() {}

  /** {@code keyed} says for each input whether its edges are hashed. */
  static SingleOutputStreamOperator<Block> of(
      StreamExecutionEnvironment environment,
      Stage stage,
      StreamOperatorFactory<Block> factory,
      List<Transformation<?>> inputs,
      List<Boolean> keyed) {
    MultipleConnectedStreams connected = new MultipleConnectedStreams(environment);
    SingleOutputStreamOperator<Block> operator;
    if (keyed.contains(true)) {
      KeyedMultipleInputTransformation<Block> transformation =
          new KeyedMultipleInputTransformation<>(
              stage.name(), factory, BlockType.INSTANCE, stage.parallelism, Types.INT);
      for (int i = 0; i < inputs.size(); i++) {
        transformation.addInput(inputs.get(i), keyed.get(i) ? ROUTES : null);
      }
      operator = connected.transform(transformation);
    } else {
      MultipleInputTransformation<Block> transformation =
          new MultipleInputTransformation<>(
              stage.name(), factory, BlockType.INSTANCE, stage.parallelism);
      for (Transformation<?> input : inputs) {
        transformation.addInput(input);
      }
      operator = connected.transform(transformation);
    }
    return sized(operator, stage);
  }

  /**
   * The stage of a stream's LOAD, chained behind its source. Flink checkpoints a source that is
   * chained into an operator of several inputs, but never restores it.
   */
  static SingleOutputStreamOperator<Block> ofScan(
      DataStream<Chunk> source, Stage stage, StreamFactory factory) {
    factory.setChainingStrategy(ChainingStrategy.ALWAYS);
    return sized(source.transform(stage.name(), BlockType.INSTANCE, factory), stage);
  }

  private static SingleOutputStreamOperator<Block> sized(
      SingleOutputStreamOperator<Block> operator, Stage stage) {
    operator
        .setParallelism(stage.parallelism)
        .setMaxParallelism(KeyGroups.COUNT)
        .getTransformation()
        .declareManagedMemoryUseCaseAtOperatorScope(ManagedMemoryUseCase.OPERATOR, 1);
    // Two attempts of a command would write the same side files.
    ((PhysicalTransformation<?>) operator.getTransformation())
        .setSupportsConcurrentExecutionAttempts(
            stage.pipelines.stream().noneMatch(pipeline -> pipeline.head instanceof Head.Piped));
    return operator;
  }

  /** One input for the edges, whose blocks the function finds. */
  static Transformation<?> input(Collection<Edge> edges, Function<Edge, DataStream<Block>> blocks) {
    List<Transformation<Block>> routed = new ArrayList<>();
    for (Edge edge : edges) {
      routed.add(routed(edge, blocks.apply(edge)).getTransformation());
    }
    return routed.size() == 1 ? routed.get(0) : new UnionTransformation<>(routed);
  }

  private static DataStream<Block> routed(Edge edge, DataStream<Block> blocks) {
    return switch (edge.route()) {
      case FORWARD -> blocks.forward();
      case HASH -> blocks.keyBy(ROUTES, Types.INT);
      case RANGE, REBALANCE ->
          edge.receivers() == 1
              ? blocks.global()
              : new DataStream<>(
                  blocks.getExecutionEnvironment(),
                  new PartitionTransformation<>(
                      blocks.getTransformation(), new CustomPartitionerWrapper<>(ROUTES, ROUTES)));
      case BROADCAST -> blocks.broadcast();
    };
  }

  static DataStream<Block> output(SingleOutputStreamOperator<Block> operator, int output) {
    return output == 0 ? operator : operator.getSideOutput(StageFactory.sideOutput(output));
  }
}
