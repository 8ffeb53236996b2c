package dev.pannage.container;

import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import dev.pannage.io.FileFormat;
import dev.pannage.io.FileSources;
import dev.pannage.io.RowInput;
import dev.pannage.io.RowScanner;
import dev.pannage.io.Selection;
import dev.pannage.site.Site;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a LOAD of Avro, Parquet or ORC reads.
 *
 * @param layout null if there was no file to take it from
 */
public record ContainerInput(
    String location, ContainerFormat format, Container.@Nullable Layout layout, Selection selection)
    implements RowInput, FileFormat {
  /** The option under which a damaged file is a warning. */
  public static final String IGNORE_BAD_FILES = "ignore_bad_files";

  @Override
  public FileSource<Chunk> source(int parallelism) {
    return FileSources.create(location, this, parallelism);
  }

  @Override
  public FileFormat fileFormat() {
    return this;
  }

  @Override
  public RowInput select(Selection needed) {
    return new ContainerInput(location, format, layout, needed);
  }

  @Override
  public RowScanner scanner(Site site) {
    return new ContainerScanner(layout == null ? List.of() : layout.fields(), selection, site);
  }

  @Override
  public boolean isSplittable(Path file) {
    return true;
  }

  @Override
  public ChunkReader open(Path file, long from, long to) throws IOException {
    Container container = format.load();
    SeekableFile opened = SeekableFile.open(file);
    if (layout == null && opened.length() > 0) {
      opened.close();
      throw new IOException(
          "its schema was not known when the LOAD was read; put 'exec;' before the LOAD, and check that the file is "
              + format.family());
    }
    Container.Layout known =
        Objects.requireNonNullElse(layout, new Container.Layout(List.of(), ""));
    Container.Scan scan = new Container.Scan(known, selection, from, Math.min(to, opened.length()));
    return new ContainerReader(format, container, opened, scan);
  }
}
