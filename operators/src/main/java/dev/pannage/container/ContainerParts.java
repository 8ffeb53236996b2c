package dev.pannage.container;

import dev.pannage.data.DataException;
import dev.pannage.data.RowCursor;
import dev.pannage.exchange.Block;
import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
import dev.pannage.type.Field;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The part files of a STORE of Avro, Parquet or ORC.
 *
 * @param design as {@link Container#design} made it
 * @param schema the relation's; empty if it is unknown
 */
public record ContainerParts(
    ContainerFormat format, String design, List<Field> schema, String suffix)
    implements PartFormat {
  private static final int BUFFER_BYTES = 64 << 10;
  private static final Pattern SETTING =
      Pattern.compile("(avro|parquet|orc|hive\\.exec\\.orc|mapred|mapreduce)\\..*");

  @Override
  public PartFormat configured(Map<String, String> properties) {
    Map<String, String> options = new HashMap<>(properties);
    options.keySet().removeIf(key -> !SETTING.matcher(key).matches());
    options.putAll(format.options());
    ContainerFormat set =
        new ContainerFormat(format.family(), format.libraries(), Map.copyOf(options));
    return new ContainerParts(set, design, schema, set.load().suffix());
  }

  @Override
  public PartWriter open(OutputStream file) throws IOException {
    OutputStream out = new BufferedOutputStream(file, BUFFER_BYTES);
    Container.RowSink sink = format.load().create(out, design, schema);
    return new PartWriter() {
      private final RowCursor rows = new RowCursor();
      private boolean whole = true;

      @Override
      public void write(Block block) throws IOException {
        whole = false;
        try {
          for (rows.pointAtRows(block.bytes, block.size); rows.next(); ) {
            sink.write(rows);
          }
        } catch (DataException e) {
          throw new IOException(e.getMessage());
        }
        whole = true;
      }

      @Override
      public void close() throws IOException {
        try (out) {
          if (whole) {
            sink.finish();
          }
        }
      }
    };
  }
}
