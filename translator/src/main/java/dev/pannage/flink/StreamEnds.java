package dev.pannage.flink;

import dev.pannage.exchange.Block;
import dev.pannage.io.Chunk;
import dev.pannage.io.PartFolder;
import dev.pannage.io.Target;
import dev.pannage.plan.Plan;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.streaming.api.datastream.DataStream;

/** The sources and the sinks of a job that runs on streams. */
public interface StreamEnds {
  /** The unbounded source of a LOAD. Its tasks {@link Chunk#mark mark} their progress. */
  Source<Chunk, ?, ?> source(Plan.Load load, int tasks);

  /** Writes the blocks of a STORE exactly once. Every operator's uid is derived from that one. */
  void store(DataStream<Block> blocks, Target target, String name, String uid);

  /** Likewise adds late rows to a folder, which need not exist until one comes. */
  void late(DataStream<Block> blocks, PartFolder folder, String name, String uid);
}
