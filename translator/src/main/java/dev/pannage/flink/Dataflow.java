package dev.pannage.flink;

import dev.pannage.exchange.Block;
import dev.pannage.plan.Store;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The Flink operators of one job. */
public final class Dataflow {
  public static Dataflow build(
      StreamExecutionEnvironment env, List<Store> stores, Settings settings) {
    throw new UnsupportedOperationException();
  }

  public List<DataStream<Block>> dumps() {
    return List.of();
  }

  public void discardOutputs() {}
}
