package dev.pannage.columnar.parquet;

import dev.pannage.container.Container;
import dev.pannage.container.Decoded;
import java.io.IOException;
import java.util.List;
import org.apache.parquet.VersionParser;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.compat.RowGroupFilter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.jspecify.annotations.Nullable;

/** Reads the used columns of those row groups that may hold a row that passes the filter. */
final class RowGroups implements Container.Batches {
  private static final int BATCH_ROWS = 256;

  private final ParquetFileReader file;
  private final Decoded out;
  private final Assembler assembler;
  private final Runnable row;
  private final FilterCompat.Filter filter;
  private int nextGroup;
  private long rowsLeft;

  RowGroups(ParquetFileReader file, Container.Scan scan, boolean byPosition, Decoded out) {
    this.file = file;
    this.out = out;
    assembler = new Assembler(file.getFileMetaData().getSchema(), byPosition, out);
    row = assembler.row(scan);
    filter = Predicates.of(scan, assembler::source);
    file.setRequestedSchema(assembler.columns.stream().map(column -> column.descriptor).toList());
  }

  @Override
  public boolean next() throws IOException {
    while (rowsLeft == 0) {
      if (nextGroup == file.getRowGroups().size()) {
        return false;
      }
      enter(nextGroup++);
    }
    int rows = (int) Math.min(rowsLeft, BATCH_ROWS);
    for (int i = 0; i < rows; i++) {
      out.beginRow();
      row.run();
      out.endRow();
    }
    rowsLeft -= rows;
    out.needsCast |= assembler.needsCast;
    return true;
  }

  private void enter(int index) throws IOException {
    BlockMetaData group = file.getRowGroups().get(index);
    if (group.getRowCount() == 0
        || RowGroupFilter.filterRowGroups(
                List.of(RowGroupFilter.FilterLevel.values()), filter, List.of(group), file)
            .isEmpty()) {
      return;
    }
    PageReadStore pages = file.readRowGroup(index);
    VersionParser.ParsedVersion writer = writer();
    assembler.columns.forEach(column -> column.open(pages, writer));
    rowsLeft = group.getRowCount();
  }

  /** The library makes up for the faults of some old writers. */
  private VersionParser.@Nullable ParsedVersion writer() {
    try {
      return VersionParser.parse(String.valueOf(file.getFileMetaData().getCreatedBy()));
    } catch (VersionParser.VersionParseException e) {
      return null;
    }
  }
}
