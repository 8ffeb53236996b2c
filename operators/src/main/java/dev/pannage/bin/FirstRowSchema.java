package dev.pannage.bin;

import dev.pannage.data.Bag;
import dev.pannage.data.RowReader;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;
import dev.pannage.io.Chunk;
import dev.pannage.io.ChunkReader;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import dev.pannage.io.InputFile;
import dev.pannage.io.InputFiles;
import dev.pannage.io.SchemaSource;
import dev.pannage.io.Target;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** BinStorage's schema: as in Pig, the types of the first row, if that has been written already. */
public final class FirstRowSchema implements SchemaSource {
  @Override
  public @Nullable List<Field> foresee(Target coming) {
    return null;
  }

  @Override
  public boolean dependsOnRows() {
    return true;
  }

  @Override
  public @Nullable List<Field> read(String location) {
    if (Glob.splitAtCommas(location).stream().anyMatch(part -> Glob.match(part).isEmpty())) {
      return null;
    }
    for (InputFile file : InputFiles.list(location)) {
      Chunk chunk = new Chunk();
      try (ChunkReader rows = new BinInput(location).open(file.path(), 0, 1)) {
        if (rows.read(chunk)) {
          return fields(new RowReader(chunk.bytes, Integer.BYTES, chunk.size));
        }
      } catch (IOException e) {
        throw Folders.failure("read", file.path(), e);
      }
    }
    return null;
  }

  private static @Nullable List<Field> fields(RowReader row) {
    List<Field> fields = new ArrayList<>();
    while (row.hasMore()) {
      fields.add(Field.unnamed(type(row.readValue())));
    }
    return fields.isEmpty() ? null : fields;
  }

  private static Type type(@Nullable Object value) {
    if (value instanceof Tuple tuple) {
      return Type.tuple(fields(tuple.reader()));
    }
    if (!(value instanceof Bag bag)) {
      return value == null ? Type.BYTEARRAY : Type.of(Values.kindOf(value));
    }
    Bag.Cursor rows = bag.cursor();
    List<Field> members = rows.next() ? fields(rows) : null;
    while (members != null && rows.next()) {
      members = merge(members, fields(rows));
    }
    return Type.bag(members);
  }

  /** A null says nothing of its type; any other difference makes the members unknown. */
  private static @Nullable List<Field> merge(List<Field> known, @Nullable List<Field> next) {
    if (next == null || next.size() != known.size()) {
      return null;
    }
    for (int i = 0; i < known.size(); i++) {
      if (known.get(i).type().is(Kind.BYTEARRAY)) {
        known.set(i, next.get(i));
      } else if (!next.get(i).type().is(Kind.BYTEARRAY) && !next.get(i).equals(known.get(i))) {
        return null;
      }
    }
    return known;
  }
}
