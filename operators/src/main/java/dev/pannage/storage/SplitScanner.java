package dev.pannage.storage;

import dev.pannage.io.RowScanner;
import dev.pannage.io.Selection;
import dev.pannage.site.Site;
import java.io.Closeable;

/** A user's LoadFunc in a task. Each chunk is a ticket with the orders and a split to read. */
public interface SplitScanner extends RowScanner, Closeable {
  void open(StorageCall load, Selection selection, Site site);
}
