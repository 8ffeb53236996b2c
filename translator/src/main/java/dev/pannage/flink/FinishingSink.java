package dev.pannage.flink;

import dev.pannage.exchange.Block;
import dev.pannage.io.StoreSink;
import org.apache.flink.streaming.api.functions.sink.legacy.OutputFormatSinkFunction;

/** Flink closes an OutputFormat alike after its last row and after a failure; this tells which. */
@SuppressWarnings("deprecation") // Only an OutputFormat can commit once the whole job is done.
final class FinishingSink extends OutputFormatSinkFunction<Block> {
  private static final long serialVersionUID = 1L;

  FinishingSink(StoreSink sink) {
    super(sink);
  }

  @Override
  public void finish() {
    ((StoreSink) getFormat()).finish();
  }
}
