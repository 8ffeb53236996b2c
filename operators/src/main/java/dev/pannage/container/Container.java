package dev.pannage.container;

import dev.pannage.data.RowReader;
import dev.pannage.io.InputFile;
import dev.pannage.io.Selection;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A format whose files carry their own schema. Each is implemented in the package {@code columnar},
 * beside its libraries. A mistake in the options or in a schema is a {@link DataException}.
 */
public interface Container {
  /** Takes the loader's or storer's options, and the script's settings, before any other call. */
  void configure(Map<String, String> options);

  /** The layout that the options dictate for reading; null if the files decide. */
  default @Nullable Layout given() {
    return null;
  }

  /** The layout in which to read the files; null if none of them has one. */
  @Nullable Layout inspect(List<InputFile> files);

  /** The format's own schema, as text, for storing a relation with this schema or with none. */
  String design(@Nullable List<Field> schema);

  /** The layout in which to read what was stored under a {@link #design}. */
  Layout describe(String design);

  /** Opens a range of a file, as {@link FileFormat#open} does. */
  Batches open(SeekableFile file, Scan scan, Decoded out) throws IOException;

  /** Starts a file of a {@link #design}, for a relation with this schema. */
  RowSink create(OutputStream out, String design, List<Field> schema) throws IOException;

  /** Decodes rows that come one by one, in the layout's own schema. Only Avro has such rows. */
  default DatumReader datumReader(Scan scan, Decoded out) {
    throw new UnsupportedOperationException();
  }

  /** Encodes such rows. Each has reached the stream once it is written. */
  default RowSink datumWriter(OutputStream out, String design) {
    throw new UnsupportedOperationException();
  }

  /** What the name of a part file ends with. */
  String suffix();

  /**
   * How the rows of an input are seen.
   *
   * @param text the format's own schema, if the fields do not say all that its reader needs
   */
  record Layout(List<Field> fields, String text) implements Serializable {}

  /** What to read of a file: the blocks or row groups that belong to a range of its bytes. */
  record Scan(Layout layout, Selection selection, long from, long to) {
    /** How many members a row needs, so that it has all those that are read. */
    public int width() {
      List<Integer> members = selection.members();
      int all = layout.fields().size();
      return members == null
          ? all
          : Math.min(all, members.stream().max(Integer::compare).orElse(-1) + 1);
    }
  }

  /** Decodes a file. It holds nothing to close but that file. */
  interface Batches {
    /** Adds some rows, or none, to the output; false once there are no more. */
    boolean next() throws IOException;
  }

  /** Adds one row to the output. */
  interface DatumReader {
    void read(byte[] datum) throws IOException;
  }

  /** Encodes a file. */
  interface RowSink {
    void write(RowReader row) throws IOException;

    /** Writes all that remains, and the file's end. */
    void finish() throws IOException;
  }
}
