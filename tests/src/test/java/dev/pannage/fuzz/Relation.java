package dev.pannage.fuzz;

import java.util.List;

/**
 * One statement of a fuzzed script. Its text is {@code head}, the items with commas between them,
 * and {@code tail}; the shrinker may drop items and lines of data.
 *
 * @param data the lines of the file that a LOAD reads, which is named after the alias
 * @param rows an upper bound on the number of rows and on the size of their bags
 * @param sorted whether the order of the rows is promised
 */
record Relation(
    String alias,
    List<String> inputs,
    String head,
    List<String> items,
    String tail,
    List<String> data,
    List<Column> columns,
    long rows,
    boolean sorted) {
  String text() {
    return head + String.join(", ", items) + tail;
  }

  Relation withItems(List<String> fewer) {
    return new Relation(alias, inputs, head, fewer, tail, data, columns, rows, sorted);
  }

  Relation withData(List<String> fewer) {
    return new Relation(alias, inputs, head, items, tail, fewer, columns, rows, sorted);
  }

  Relation asSorted() {
    return new Relation(alias, inputs, head, items, tail, data, columns, rows, true);
  }

  /** The columns as they are named after a JOIN or a CROSS. */
  List<Column> qualified() {
    return columns.stream().map(column -> column.named(alias + "::" + column.name())).toList();
  }
}
