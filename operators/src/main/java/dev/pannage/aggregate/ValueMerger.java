package dev.pannage.aggregate;

import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;

/** Merges payloads of partial results of any type. */
public final class ValueMerger extends RewritingMerger {
  private final Reduction[] reductions;

  public ValueMerger(Reduction[] reductions) {
    this.reductions = reductions.clone();
  }

  @Override
  boolean mergePayloads(RowReader earlier, RowReader later, RowWriter out) {
    for (Reduction reduction : reductions) {
      out.writeValue(reduction.applyToObjects(earlier.readValue(), later.readValue()));
    }
    return true;
  }
}
