package dev.pannage.example;

import dev.pannage.data.RowReader;
import dev.pannage.io.Chunk;
import dev.pannage.io.FieldInput;
import dev.pannage.io.FieldScanner;
import dev.pannage.io.Input;
import dev.pannage.io.RowInput;
import dev.pannage.io.RowScanner;
import dev.pannage.io.StoppableSource;
import dev.pannage.site.Site;
import org.apache.flink.api.connector.source.Source;
import org.jspecify.annotations.Nullable;

/** The first rows of another input, which is read no further. One task must read it. */
public record FirstRows(Input all, long limit) implements RowInput {
  @Override
  public String location() {
    return all.location();
  }

  @Override
  public boolean hasFiles() {
    return all.hasFiles();
  }

  /** So little that the run is a small one. Asking still finds out if the input is missing. */
  @Override
  public long size() {
    return Math.min(1, all.size());
  }

  @Override
  public Source<Chunk, ?, ?> source(int parallelism) {
    return new StoppableSource<>(all.source(parallelism));
  }

  @Override
  public RowScanner scanner(Site site) {
    RowScanner rows =
        all instanceof RowInput input
            ? input.scanner(site)
            : Lines.of((FieldInput) all.scanned(), site);
    return new RowScanner() {
      private long given;

      @Override
      public void point(Chunk chunk) {
        rows.point(chunk);
      }

      @Override
      public @Nullable RowReader next() {
        if (given == limit) {
          StoppableSource.stopInThisTask();
          return null;
        }
        RowReader row = rows.next();
        given += row == null ? 0 : 1;
        return row;
      }
    };
  }

  /** Gives lines as rows of bytearrays. */
  private record Lines(FieldScanner fields) implements RowScanner {
    static Lines of(FieldInput input, Site site) {
      try {
        return new Lines(
            input
                .scannerClass()
                .getConstructor(input.getClass(), int.class, Site.class)
                .newInstance(input, 0, site));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(input.scannerClass() + " cannot be made", e);
      }
    }

    @Override
    public void point(Chunk chunk) {
      fields.point(chunk);
    }

    @Override
    public @Nullable RowReader next() {
      return fields.next() ? fields.row().reader() : null;
    }
  }
}
