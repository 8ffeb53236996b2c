package dev.pannage.dump;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Messages;
import dev.pannage.data.RowCursor;
import dev.pannage.data.RowReader;
import dev.pannage.exchange.Block;
import dev.pannage.io.PartWriter;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prints rows as an aligned table. It measures a page of rows at a time, so that memory is bounded;
 * a page that needs wider columns starts a new box.
 */
final class TableWriter implements PartWriter {
  private static final int PAGE_CELLS = 50_000;
  private static final Cell NULL = Cell.of("NULL");

  private final List<Field> schema;
  private final List<String> typeNames;
  private final Writer out;
  private final RowCursor row = new RowCursor();
  private final TextWriter text = new TextWriter();
  private final List<List<Cell>> page = new ArrayList<>();
  private final List<Cell> names = new ArrayList<>();
  private final List<Cell> types = new ArrayList<>();
  private final List<Integer> widths = new ArrayList<>();

  /** The widths of the box that is open; empty before the first. */
  private List<Integer> box = List.of();

  private int cells;
  private long rows;

  TableWriter(List<Field> schema, OutputStream out) {
    this(schema, schema.stream().map(field -> kind(field).toString()).toList(), out);
  }

  /** Without names of types, the table has no line for them. */
  TableWriter(List<Field> schema, List<String> typeNames, OutputStream out) {
    this.schema = schema;
    this.typeNames = typeNames;
    this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    while (widths.size() < Math.max(1, schema.size())) {
      addColumn();
    }
  }

  private void addColumn() {
    int column = widths.size();
    names.add(Cell.of(DumpFormat.heading(schema, column)));
    types.add(column < typeNames.size() ? Cell.of(typeNames.get(column)) : Cell.EMPTY);
    widths.add(Math.max(names.get(column).width(), types.get(column).width()));
  }

  private static Kind kind(Field field) {
    Kind kind = field.type().kind();
    return kind == Kind.NULL ? Kind.BYTEARRAY : kind;
  }

  @Override
  public void write(Block block) throws IOException {
    for (row.pointAtRows(block.bytes, block.size); row.next(); rows++) {
      add(row);
    }
  }

  void add(RowReader members) throws IOException {
    List<Cell> values = new ArrayList<>();
    for (int column = 0; members.hasMore(); column++) {
      Cell cell = cell(members.readValue());
      if (column == widths.size()) {
        addColumn();
      }
      widths.set(column, Math.max(widths.get(column), cell.width()));
      values.add(cell);
    }
    page.add(values);
    cells += widths.size();
    if (cells >= PAGE_CELLS) {
      printPage();
    }
  }

  private Cell cell(@Nullable Object value) {
    if (value == null) {
      return NULL;
    }
    text.clear();
    text.writeValue(value);
    int enough = Math.min(text.size, 4 * (Cell.MAX_LENGTH + 1));
    return Cell.of(new String(text.bytes, 0, enough, StandardCharsets.UTF_8));
  }

  private void printPage() throws IOException {
    if (!box.equals(widths)) {
      if (!box.isEmpty()) {
        rule("└┴┘");
      }
      box = List.copyOf(widths);
      rule("┌┬┐");
      line(names);
      if (!typeNames.isEmpty()) {
        line(types);
      }
      rule("├┼┤");
    }
    for (List<Cell> values : page) {
      line(values);
    }
    page.clear();
    cells = 0;
    out.flush();
  }

  private void line(List<Cell> values) throws IOException {
    for (int column = 0; column < box.size(); column++) {
      Cell cell = column < values.size() ? values.get(column) : Cell.EMPTY;
      String padding = " ".repeat(box.get(column) - cell.width());
      out.write("│ ");
      boolean isNumber = column < schema.size() && kind(schema.get(column)).isNumber();
      out.write(isNumber ? padding + cell.text() : cell.text() + padding);
      out.write(' ');
    }
    out.write("│\n");
  }

  /** Takes the characters at the left end, between columns and at the right end. */
  private void rule(String joints) throws IOException {
    for (int column = 0; column < box.size(); column++) {
      out.write(joints.charAt(column == 0 ? 0 : 1));
      out.write("─".repeat(box.get(column) + 2));
    }
    out.write(joints.charAt(2) + "\n");
  }

  @Override
  public void flush() throws IOException {
    printPage();
  }

  void endBox() throws IOException {
    printPage();
    rule("└┴┘");
    out.flush();
  }

  @Override
  public void close() throws IOException {
    endBox();
    out.write(Messages.counted(rows, "row") + "\n");
    out.close();
  }
}
