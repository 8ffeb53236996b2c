package dev.pannage.join;

import dev.pannage.record.RecordSink;
import dev.pannage.record.Records;
import dev.pannage.site.Site;

/**
 * Fails if a relation that is used as a scalar has a second row. The site's argument is the use.
 */
public final class SingleRow implements RecordSink {
  private final Site site;
  private final RecordSink next;
  private boolean seen;

  public SingleRow(Site site, RecordSink next) {
    this.site = site;
    this.next = next;
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    if (seen || Records.end(bytes, start) < end) {
      throw site.failure(
          "SCALAR_HAS_MANY_ROWS",
          "this relation is read as a single value, but has more than one row; for a field that came from it through JOIN or FLATTEN, write "
              + String.valueOf(site.argument(0)).replace(".", "::"));
    }
    seen = true;
    next.add(bytes, start, end);
  }

  @Override
  public void finish() {
    next.finish();
  }
}
