package dev.pannage.container;

import dev.pannage.cast.Casts;
import dev.pannage.data.RowCursor;
import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import dev.pannage.io.Chunk;
import dev.pannage.io.RowScanner;
import dev.pannage.io.Selection;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the rows of a {@link ContainerReader}, after the casts that {@link Decoded} left to do. */
final class ContainerScanner implements RowScanner {
  private final Site site;
  private final Type[] types;
  private final boolean[] dated;
  private final RowCursor row = new RowCursor();
  private final RowWriter cast = new RowWriter();
  private final RowReader castRow = new RowReader();
  private boolean anyDated;
  private boolean castsAll;

  ContainerScanner(List<Field> fields, Selection selection, Site site) {
    this.site = site;
    types = fields.stream().map(Field::type).toArray(Type[]::new);
    dated = new boolean[types.length];
    for (int i = 0; i < types.length; i++) {
      dated[i] = selection.reads(i) && hasDatetime(types[i]);
      anyDated |= dated[i];
    }
  }

  private static boolean hasDatetime(Type type) {
    List<Field> members = type.members();
    return type.is(Kind.DATETIME)
        || (members != null && members.stream().anyMatch(member -> hasDatetime(member.type())));
  }

  @Override
  public void point(Chunk chunk) {
    site.workspace().reading(chunk.path);
    row.pointAtRows(chunk.bytes, chunk.size);
    castsAll = (chunk.start & ContainerReader.NEEDS_CAST) != 0;
    if ((chunk.start & ContainerReader.REST_IGNORED) != 0) {
      site.warn(Warning.BAD_FILE, ContainerInput.IGNORE_BAD_FILES);
    }
  }

  @Override
  public @Nullable RowReader next() {
    if (!row.next()) {
      return null;
    }
    if (!castsAll && !anyDated) {
      return row;
    }
    cast.clear();
    for (int i = 0; i < types.length && row.hasMore(); i++) {
      if (castsAll || dated[i]) {
        cast.writeValue(Casts.cast(row.readValue(), types[i], site));
      } else {
        int start = row.position;
        row.skip();
        cast.put(row.bytes, start, row.position);
      }
    }
    castRow.point(cast.bytes, 0, cast.size);
    return castRow;
  }
}
