package dev.pannage.stream;

import static java.util.Objects.requireNonNull;

import dev.pannage.bin.BinInput;
import dev.pannage.bin.BinOutput;
import dev.pannage.container.Container;
import dev.pannage.container.ContainerInput;
import dev.pannage.container.ContainerParts;
import dev.pannage.csv.CsvInput;
import dev.pannage.data.Buffer;
import dev.pannage.data.Bytes;
import dev.pannage.data.RowReader;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.exchange.LineWriter;
import dev.pannage.exchange.Outlet;
import dev.pannage.exchange.RowBlockWriter;
import dev.pannage.io.Chunk;
import dev.pannage.io.FieldInput;
import dev.pannage.io.Input;
import dev.pannage.io.LinePlace;
import dev.pannage.io.Lines;
import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
import dev.pannage.io.RowInput;
import dev.pannage.io.RowScanner;
import dev.pannage.io.TextLines;
import dev.pannage.json.JsonInput;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import dev.pannage.stage.Task;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** Copies rows out of a LOAD's chunks, into a form that the same LOAD reads. */
public abstract class LateRows {
  final Outlet outlet;
  Chunk chunk = new Chunk();

  private LateRows(Outlet outlet) {
    this.outlet = outlet;
  }

  /** The format of the files for an input's late rows. */
  public static PartFormat format(Input input) {
    if (input instanceof CsvInput csv && csv.skipsHeader()) {
      return new HeadedLines(
          String.join(Character.toString(csv.dialect().delimiter()), csv.names()));
    }
    if (input instanceof ContainerInput files && files.layout() != null) {
      List<Field> schema = files.layout().fields();
      Container container = files.format().load();
      return new ContainerParts(
          files.format(), container.design(schema), schema, container.suffix());
    }
    return input instanceof BinInput ? new BinOutput() : new TextLines('\t', null);
  }

  /** Whether late rows are copied from the input's text, whichever of its fields are parsed. */
  public static boolean copiesLines(Input input) {
    return input instanceof FieldInput || input instanceof JsonInput;
  }

  static LateRows of(Input input, Task task, Outlet outlet) {
    return copiesLines(input)
        ? new OfLines(input instanceof CsvInput csv ? csv : null, task.workspace, outlet)
        : new OfRows((RowInput) input, task, outlet);
  }

  /** Takes a chunk before it is scanned. */
  void point(Chunk next) {
    chunk = next;
  }

  /** The place of the row that generated code is at. */
  abstract int place();

  /** The row at a place, for a message. */
  abstract Object at(int place);

  abstract void write(BitSet places);

  /** A place is where a line starts. */
  private static final class OfLines extends LateRows {
    private final @Nullable CsvInput csv;
    private final Workspace workspace;
    private final Buffer copy = new Buffer();
    private byte[] text = {};

    OfLines(@Nullable CsvInput csv, Workspace workspace, Outlet outlet) {
      super(outlet);
      this.csv = csv;
      this.workspace = workspace;
    }

    @Override
    void point(Chunk next) {
      super.point(next);
      text = next.bytes;
      if (csv != null) {
        // Its scanner takes quotes off where they stand.
        copy.clear();
        copy.put(text, 0, next.size + Chunk.PADDING);
        text = copy.bytes;
      }
    }

    @Override
    int place() {
      return ((LinePlace) requireNonNull(workspace.line())).position();
    }

    @Override
    Bytes at(int place) {
      int end = csv == null ? Lines.end(text, place) : csv.endOfRecord(text, place, chunk.size);
      return new Bytes(text, place, end);
    }

    @Override
    void write(BitSet places) {
      LineWriter lines = new LineWriter(outlet);
      places.stream()
          .forEach(
              place -> {
                lines.put(at(place));
                lines.endLine();
              });
      lines.finish();
    }
  }

  /** A place is the number of a row, which is found by scanning the chunk again. */
  private static final class OfRows extends LateRows {
    private final RowInput input;
    private final Task task;
    private final Map<Integer, Tuple> rows = new TreeMap<>();

    OfRows(RowInput input, Task task, Outlet outlet) {
      super(outlet);
      this.input = input;
      this.task = task;
    }

    @Override
    int place() {
      return task.lines;
    }

    @Override
    Tuple at(int place) {
      return requireNonNull(rows.get(place));
    }

    @Override
    void write(BitSet places) {
      find(places);
      if (input instanceof BinInput || input instanceof ContainerInput) {
        RowBlockWriter blocks = new RowBlockWriter(outlet);
        for (Tuple row : rows.values()) {
          blocks.beginRow();
          blocks.put(row);
          blocks.endRow();
        }
        blocks.finish();
      } else {
        LineWriter lines = new LineWriter(outlet);
        for (Tuple row : rows.values()) {
          lines.writeMembers(row, '\t');
          lines.endLine();
        }
        lines.finish();
      }
    }

    /** In a workspace of its own, since the first scan has counted the warnings. */
    private void find(BitSet places) {
      Workspace own = task.workspace;
      Workspace quiet =
          new Workspace(own.spillSpace(), own.clock(), own.taskIndex(), own.properties());
      try {
        RowScanner scanner = input.scanner(new Site(new Location("", ""), List.of(), quiet));
        scanner.point(chunk);
        rows.clear();
        for (int place = 0; place < places.length(); place++) {
          RowReader row = requireNonNull(scanner.next());
          if (places.get(place)) {
            rows.put(place, (Tuple) Values.retain(row.rest()));
          }
        }
      } finally {
        IOUtils.closeQuietly(quiet);
      }
    }
  }

  /** Lines below a header, for a loader that skips the first line of each file. */
  private record HeadedLines(String names) implements PartFormat {
    @Override
    public int delimiter() {
      return '\t';
    }

    @Override
    public PartWriter open(OutputStream out) throws IOException {
      out.write(((names.isBlank() ? "header" : names) + "\n").getBytes(StandardCharsets.UTF_8));
      return new TextLines('\t', null).open(out);
    }
  }
}
