package dev.pannage.json;

import dev.pannage.io.Chunk;
import dev.pannage.io.FileFormat;
import dev.pannage.io.FileSources;
import dev.pannage.io.LineFormat;
import dev.pannage.io.RowInput;
import dev.pannage.io.RowScanner;
import dev.pannage.io.Selection;
import dev.pannage.io.TextInput;
import dev.pannage.site.Site;
import dev.pannage.type.Field;
import java.util.List;
import org.apache.flink.connector.file.src.FileSource;

/**
 * What JsonLoader reads: an object on each line.
 *
 * @param schema has a name for every member, and the members of every tuple and bag
 */
public record JsonInput(String location, List<Field> schema, Selection selection)
    implements RowInput {
  @Override
  public FileSource<Chunk> source(int parallelism) {
    return FileSources.create(location, fileFormat(), parallelism);
  }

  @Override
  public FileFormat fileFormat() {
    return new LineFormat(TextInput.Prefix.NONE);
  }

  @Override
  public RowInput select(Selection wanted) {
    return new JsonInput(location, schema, wanted);
  }

  @Override
  public RowScanner scanner(Site site) {
    return new JsonScanner(this, site);
  }
}
