package dev.pannage.stream;

import dev.pannage.io.Chunk;
import dev.pannage.stage.Links;
import dev.pannage.stage.StageCode;
import java.io.Serializable;
import java.util.Set;
import org.apache.flink.api.connector.source.Source;
import org.jspecify.annotations.Nullable;

/**
 * A stage of a bounded relation that a stream reads.
 *
 * @param source that of its LOAD; null if it reads other stages
 * @param broadcasts the edges among its inputs whose blocks go to all of its tasks
 */
public record TableStage(
    StageCode code,
    int tasks,
    Links links,
    Set<Integer> broadcasts,
    @Nullable Source<Chunk, ?, ?> source)
    implements Serializable {}
