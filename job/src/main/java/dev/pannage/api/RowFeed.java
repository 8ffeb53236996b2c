package dev.pannage.api;

import dev.pannage.data.DataException;
import dev.pannage.interop.FedRows;
import org.apache.flink.types.Row;

/**
 * Rows that a program hands to a script while it runs, through {@link PigScript#withInput(String,
 * RowFeed)}. Any thread may add to it. It holds its rows in memory until the job takes them, and
 * serves one job in this JVM.
 */
public final class RowFeed {
  final FedRows rows = new FedRows();

  /** Makes a feed that has no rows yet. */
  public RowFeed() {}

  /**
   * Adds rows that arrive together, as those of one file do, so that none makes another late.
   *
   * @param added are copied at once, and cast as those of {@link PigScript#withInput(String,
   *     Iterable)} are
   * @throws PannageException if Pig has no type for a value
   * @throws IllegalStateException if the feed has ended
   */
  public void add(Iterable<Row> added) {
    try {
      rows.add(added);
    } catch (DataException e) {
      throw new PannageException(e);
    }
  }

  /** Says that no more rows will come. Once all its inputs have ended, a job closes its windows. */
  public void end() {
    rows.end();
  }
}
