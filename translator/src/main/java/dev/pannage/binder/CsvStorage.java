package dev.pannage.binder;

import static java.util.Objects.requireNonNull;

import dev.pannage.ast.FunctionSpec;
import dev.pannage.ast.Word;
import dev.pannage.csv.CsvDialect;
import dev.pannage.csv.CsvInput;
import dev.pannage.csv.CsvOutput;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.io.PartFolder;
import dev.pannage.io.SchemaFile;
import dev.pannage.io.Target;
import dev.pannage.type.Field;
import java.util.List;
import java.util.Locale;

/** Piggybank's CSVExcelStorage or CSVLoader, with its arguments. */
record CsvStorage(CsvDialect dialect, CsvOutput.LineEnds lineEnds, String header)
    implements Loader, Storer {
  private static final String DEFAULT = "DEFAULT";
  private static final String MULTILINE = "YES_MULTILINE";
  private static final String SKIP_HEADER = "SKIP_INPUT_HEADER";
  private static final String WRITE_HEADER = "WRITE_OUTPUT_HEADER";

  static CsvStorage csvLoader(FunctionSpec spec) {
    Formats.refuseBeyond(
        0, spec, "CSVLoader takes no arguments; CSVExcelStorage takes a delimiter");
    return new CsvStorage(new CsvDialect(',', false, false), CsvOutput.LineEnds.NOCHANGE, DEFAULT);
  }

  static CsvStorage excel(FunctionSpec spec) {
    Formats.refuseBeyond(4, spec, "CSVExcelStorage takes at most four arguments");
    int delimiter =
        spec.arguments().isEmpty() ? ',' : TextStorage.delimiter(spec.arguments().get(0));
    return new CsvStorage(
        new CsvDialect(
            delimiter, choice(spec, 1, "NO_MULTILINE", MULTILINE).equals(MULTILINE), true),
        CsvOutput.LineEnds.valueOf(choice(spec, 2, "NOCHANGE", "UNIX", "WINDOWS")),
        choice(
            spec,
            3,
            DEFAULT,
            "READ_INPUT_HEADER",
            SKIP_HEADER,
            WRITE_HEADER,
            "SKIP_OUTPUT_HEADER"));
  }

  /** The argument at the index, which is the first of the choices unless it is given. */
  private static String choice(FunctionSpec spec, int index, String... choices) {
    if (index >= spec.arguments().size()) {
      return choices[0];
    }
    Word written = spec.arguments().get(index);
    String choice = written.text().toUpperCase(Locale.ROOT);
    if (!List.of(choices).contains(choice)) {
      throw Diagnostic.error(
              ErrorCode.BAD_ARGUMENTS,
              written.span(),
              "this argument must be one of %s",
              String.join(", ", choices))
          .hint("they come in this order: (',', 'NO_MULTILINE', 'NOCHANGE', 'SKIP_INPUT_HEADER')")
          .toException();
    }
    return choice;
  }

  @Override
  public Reading read(Loader.Request load) {
    List<Field> stored = dialect.keepsEmptyEnd() ? load.storedSchema(SchemaFile.SOURCE) : null;
    return new Reading(
        new CsvInput(load.location(), dialect, header.equals(SKIP_HEADER), load.names(stored)),
        stored,
        false);
  }

  @Override
  public Target write(Storer.Request store) {
    List<Field> schema = store.schema();
    List<String> names =
        schema == null || !header.equals(WRITE_HEADER)
            ? List.of()
            : Types.named(schema).stream().map(field -> requireNonNull(field.name())).toList();
    return new PartFolder(store.location(), new CsvOutput(dialect, lineEnds, names), false);
  }
}
