package dev.pannage.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The statements of a script so far, with the two that all others build on: LOAD and FOREACH. */
final class Draft {
  static final int MAX_ROWS = 4000;
  private static final List<Shape> COMMON =
      List.of(
          Shape.INT,
          Shape.INT,
          Shape.CHARARRAY,
          Shape.CHARARRAY,
          Shape.LONG,
          Shape.QUARTERS,
          Shape.BYTEARRAY);

  private final Dice dice;
  final List<Relation> relations = new ArrayList<>();

  Draft(Dice dice) {
    this.dice = dice;
  }

  Relation load() {
    return load(dice.between(2, 7));
  }

  List<Column> columns(int width) {
    List<Column> columns = new ArrayList<>();
    for (int left = width; left > 0; left--) {
      columns.add(
          new Column(
              dice.fresh("c"),
              dice.pick(columns.size() < 2 || dice.oneIn(4) ? COMMON : Shape.LOADED)));
    }
    return columns;
  }

  Relation load(int width) {
    List<Column> columns = columns(width);
    boolean untyped = dice.oneIn(10);
    if (untyped) {
      columns.replaceAll(column -> new Column(column.name(), Shape.BYTEARRAY));
    }
    String delimiter = dice.either("\t", ";");
    List<String> data =
        Stream.generate(() -> line(columns, delimiter))
            .limit(dice.oneIn(30) ? 0 : dice.between(1, dice.oneIn(8) ? 300 : 16))
            .toList();
    String alias = dice.fresh("r");
    String text =
        alias
            + " = LOAD '"
            + alias
            + "'"
            + (delimiter.equals(";") ? " USING PigStorage('\\u003B')" : "");
    if (untyped) {
      List<Column> positions =
          IntStream.range(0, columns.size())
              .mapToObj(i -> new Column("$" + i, Shape.BYTEARRAY))
              .toList();
      return foreach(
          add(
              new Relation(
                  alias, List.of(), text, List.of(), ";", data, positions, data.size(), false)));
    }
    List<String> schema =
        columns.stream().map(column -> column.name() + ":" + column.shape().type).toList();
    return add(
        new Relation(
            alias,
            List.of(),
            text + " AS (" + String.join(", ", schema),
            List.of(),
            ");",
            data,
            columns,
            data.size(),
            false));
  }

  String line(List<Column> columns, String delimiter) {
    List<String> fields = new ArrayList<>();
    for (Column column : columns) {
      List<String> values = column.shape().data();
      fields.add(dice.oneIn(7) ? "" : dice.pick(dice.oneIn(2) ? values.subList(0, 3) : values));
    }
    fields.add("extra");
    String line =
        String.join(
            delimiter,
            fields.subList(0, dice.oneIn(8) ? dice.between(0, fields.size()) : columns.size()));
    // Pannage skips a blank line on purpose.
    return line.isBlank() ? line + delimiter : line;
  }

  /** A second input for a statement: an earlier relation, or a new one. */
  Relation other(Relation input) {
    Relation earlier = dice.pick(relations);
    boolean usable = !earlier.equals(input) && !earlier.columns().get(0).name().startsWith("$");
    return usable && dice.oneIn(2) ? earlier : load();
  }

  Relation foreach(Relation input) {
    return foreach(input, projections(input), List.of(input.alias()));
  }

  Projections projections(Relation input) {
    Projections projections = new Projections(dice);
    boolean small = input.rows() * input.rows() < MAX_ROWS;
    if (input.columns().stream().anyMatch(column -> column.isBag() && column.shape() != Shape.WORDS)
        && dice.oneIn(2)) {
      projections.nested(input.columns(), small);
    } else {
      projections.plain(input.columns(), small);
    }
    return projections;
  }

  Relation foreach(Relation input, Projections projections, List<String> inputs) {
    String alias = dice.fresh("r");
    boolean nested = !projections.block.isEmpty();
    String block = nested ? " {\n  " + String.join("\n  ", projections.block) + "\n " : "";
    String head = alias + " = FOREACH " + input.alias() + block + " GENERATE ";
    long rows = projections.flattened ? input.rows() * Math.max(3, input.rows()) : input.rows();
    return add(
        new Relation(
            alias,
            inputs,
            head,
            projections.items,
            nested ? ";\n};" : ";",
            List.of(),
            projections.columns,
            rows,
            false));
  }

  Relation renamed(Relation input, List<Column> columns) {
    Projections projections = new Projections(dice);
    columns.forEach(projections::add);
    return foreach(input, projections, List.of(input.alias()));
  }

  String parallel() {
    return dice.oneIn(6) ? " PARALLEL " + dice.between(1, 3) : "";
  }

  Relation markSorted(Relation last) {
    relations.set(relations.size() - 1, last.asSorted());
    return last.asSorted();
  }

  Relation define(String operation, List<Column> columns, long rows, Relation... inputs) {
    String alias = dice.fresh("r");
    List<String> aliases = Stream.of(inputs).map(Relation::alias).toList();
    return add(
        new Relation(
            alias,
            aliases,
            alias + " = " + operation,
            List.of(),
            ";",
            List.of(),
            columns,
            rows,
            false));
  }

  Relation add(Relation relation) {
    relations.add(relation);
    return relation;
  }
}
