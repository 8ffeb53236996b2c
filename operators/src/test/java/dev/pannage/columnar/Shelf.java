package dev.pannage.columnar;

import dev.pannage.cast.TextWriter;
import dev.pannage.container.Container;
import dev.pannage.container.ContainerFormat;
import dev.pannage.container.ContainerInput;
import dev.pannage.container.ContainerParts;
import dev.pannage.container.Decoded;
import dev.pannage.data.Bag;
import dev.pannage.data.RowBuffer;
import dev.pannage.data.RowReader;
import dev.pannage.data.SpillSpace;
import dev.pannage.data.Tuple;
import dev.pannage.exchange.Block;
import dev.pannage.extension.ClassPath;
import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import dev.pannage.io.InputFile;
import dev.pannage.io.InputFiles;
import dev.pannage.io.PartWriter;
import dev.pannage.io.RowScanner;
import dev.pannage.io.Selection;
import dev.pannage.site.Clock;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import dev.pannage.type.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Stores and loads files of one format, as a job would. The libraries come from the class path. */
record Shelf(ContainerFormat.Family family, Map<String, String> options) {
  private static final ClassPath NO_JARS = new ClassPath(List.of());

  private ContainerFormat format() {
    return new ContainerFormat(family, NO_JARS, options);
  }

  void store(Path file, List<Field> schema, List<Tuple> rows) throws IOException {
    RowBuffer buffer = new RowBuffer();
    for (Tuple row : rows) {
      buffer.beginRow();
      buffer.put(row);
      buffer.endRow();
    }
    Block block = new Block();
    block.bytes = buffer.bytes;
    block.size = buffer.size;
    ContainerParts parts = new ContainerParts(format(), format().load().design(schema), schema, "");
    try (PartWriter writer = parts.open(Files.newOutputStream(file))) {
      writer.write(block);
    }
  }

  Container.Layout layout(Path location) {
    Container container = format().load();
    return Objects.requireNonNullElseGet(
        container.given(), () -> container.inspect(InputFiles.list(location.toString())));
  }

  List<String> load(Path location) throws IOException {
    return load(location, layout(location), Selection.ALL, 1, workspace());
  }

  /** Reads each file in so many ranges, and gives the rows as DUMP prints them. */
  List<String> load(
      Path location, Container.Layout layout, Selection selection, int ranges, Workspace workspace)
      throws IOException {
    ContainerInput input = new ContainerInput(location.toString(), format(), layout, selection);
    RowScanner scanner =
        input.scanner(new Site(new Location("test.pig:1:1", ""), List.of(), workspace));
    List<String> rows = new ArrayList<>();
    Chunk chunk = new Chunk();
    for (InputFile file : InputFiles.list(location.toString())) {
      for (int i = 0; i < ranges; i++) {
        try (ChunkReader reader =
            input.open(file.path(), file.size() * i / ranges, file.size() * (i + 1) / ranges)) {
          while (reader.read(chunk.emptied())) {
            scanner.point(chunk);
            for (RowReader row = scanner.next(); row != null; row = scanner.next()) {
              rows.add(show(row.rest()));
            }
          }
        }
      }
    }
    return rows;
  }

  static Workspace workspace() {
    return new Workspace(SpillSpace.unused(), new Clock("UTC", 0), 0);
  }

  static String show(Tuple row) {
    return TextWriter.toText(row).toString();
  }

  static Bag bag(Tuple... rows) {
    Decoded out = new Decoded();
    int bag = out.beginBag();
    for (Tuple members : rows) {
      int row = out.beginBagRow();
      out.put(members);
      out.endBagRow(row);
    }
    out.endBag(bag, rows.length);
    return (Bag) out.asValue();
  }
}
