package dev.pannage.fuzz;

import java.util.List;

/** A field, under the name by which a script can reach it. */
record Column(String name, Shape shape, List<Column> members) {
  Column(String name, Shape shape) {
    this(name, shape, membersOf(shape));
  }

  private static List<Column> membersOf(Shape shape) {
    return switch (shape) {
      case PAIR, PAIRS -> List.of(new Column("n", Shape.INT), new Column("s", Shape.CHARARRAY));
      case WORDS -> List.of(new Column("$0", Shape.CHARARRAY));
      default -> List.of();
    };
  }

  Column named(String newName) {
    return new Column(newName, shape, members);
  }

  boolean isBag() {
    return shape == Shape.PAIRS || shape == Shape.WORDS || shape == Shape.ROWS;
  }

  boolean isTuple() {
    return shape == Shape.PAIR || shape == Shape.KEY;
  }

  static String names(List<Column> columns) {
    return String.join(", ", columns.stream().map(Column::name).toList());
  }

  /** The keys, and tuples too. */
  static List<Column> sortable(List<Column> columns) {
    return columns.stream()
        .filter(column -> column.shape.isKey() || column.shape == Shape.PAIR)
        .toList();
  }

  static List<Column> keys(List<Column> columns) {
    return columns.stream().filter(column -> column.shape.isKey()).toList();
  }
}
