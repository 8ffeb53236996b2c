package dev.pannage.fuzz;

import java.util.ArrayList;
import java.util.List;

/** Makes what follows the input of a FOREACH: the items to generate, and perhaps a nested block. */
final class Projections {
  private final Dice dice;
  final List<String> block = new ArrayList<>();
  final List<String> items = new ArrayList<>();
  final List<Column> columns = new ArrayList<>();

  /** Whether a bag was flattened, which multiplies the rows. */
  boolean flattened;

  Projections(Dice dice) {
    this.dice = dice;
  }

  void plain(List<Column> input, boolean mayFlatten) {
    Expressions expressions = new Expressions(dice, input);
    if (items.isEmpty() && dice.oneIn(6)) {
      range(input);
    }
    for (int left = dice.between(1, 5); left > 0; left--) {
      Column value = expressions.any();
      if (value.isTuple() && dice.oneIn(2)) {
        flatten(value);
      } else if (value.isBag() && mayFlatten && !flattened && dice.oneIn(2)) {
        flattened = true;
        flatten(value.shape() == Shape.ROWS && dice.oneIn(2) ? project(value) : value);
      } else if (value.shape() == Shape.INTMAP && mayFlatten && !flattened && dice.oneIn(2)) {
        flattened = true;
        flatten(
            new Column(
                value.name(),
                Shape.ROWS,
                List.of(new Column("key", Shape.CHARARRAY), new Column("value", Shape.INT))));
      } else {
        add(value);
      }
    }
  }

  private void range(List<Column> input) {
    int from = dice.between(0, input.size() - 1);
    int to = dice.between(from, input.size() - 1);
    List<Column> range = input.subList(from, to + 1);
    if (range.stream().noneMatch(column -> column.name().startsWith("$"))) {
      items.add(
          range.size() == input.size()
              ? "*"
              : dice.either("$" + from, input.get(from).name()) + " .. " + input.get(to).name());
      columns.addAll(range);
    }
  }

  void add(Column value) {
    String name = dice.fresh("c");
    items.add(value.name() + " AS " + name);
    columns.add(value.named(name));
  }

  private void flatten(Column value) {
    List<Column> members =
        value.members().stream().map(member -> member.named(dice.fresh("c"))).toList();
    items.add("FLATTEN(" + value.name() + ") AS (" + Column.names(members) + ")");
    columns.addAll(members);
  }

  private Column project(Column bag) {
    List<Column> members = dice.some(bag.members(), 2);
    String names = members.size() == 1 ? members.get(0).name() : "(" + Column.names(members) + ")";
    return new Column(bag.name() + "." + names, Shape.ROWS, members);
  }

  /** A block of one or two chains of nested statements, each from one of the input's bags. */
  void nested(List<Column> input, boolean mayFlatten) {
    List<Column> visible =
        new ArrayList<>(input.stream().filter(column -> !column.isBag()).toList());
    List<Column> bags =
        input.stream().filter(column -> column.isBag() && column.shape() != Shape.WORDS).toList();
    for (int chains = dice.between(1, 2); chains > 0; chains--) {
      Column bag = dice.pick(bags);
      for (int steps = dice.between(1, 3); steps > 0; steps--) {
        bag = step(bag, bags, mayFlatten);
      }
      visible.add(bag);
      add(dice.oneIn(2) ? bag : new Expressions(dice, List.of(bag)).any());
    }
    plain(visible, mayFlatten && !flattened);
  }

  private Column step(Column bag, List<Column> bags, boolean mayGrow) {
    List<Column> members = bag.members();
    List<Column> keys = Column.sortable(members);
    int choice = dice.between(0, 7);
    if (choice < 2 && !keys.isEmpty()) {
      Column projected = project(new Column(bag.name(), Shape.ROWS, keys));
      Column narrow =
          keys.equals(members) && dice.oneIn(2)
              ? bag
              : assign(projected.name(), projected.members());
      return assign("DISTINCT " + narrow.name(), narrow.members());
    } else if (choice < 4 && !keys.isEmpty()) {
      return sortAndLimit(keys.equals(members) ? bag : keysOf(bag, keys));
    } else if (choice == 4) {
      Projections inner = new Projections(dice);
      Expressions expressions = new Expressions(dice, members);
      inner.add(expressions.any());
      inner.add(expressions.any());
      return assign(
          "FOREACH " + bag.name() + " GENERATE " + String.join(", ", inner.items), inner.columns);
    } else if (choice == 5 && mayGrow && !flattened && !bags.contains(bag)) {
      flattened = true;
      Column other = dice.pick(bags);
      List<Column> both = new ArrayList<>();
      for (Column side : List.of(bag, other)) {
        side.members()
            .forEach(member -> both.add(member.named(side.name() + "::" + member.name())));
      }
      return assign("CROSS " + bag.name() + ", " + other.name(), both);
    }
    return assign(
        "FILTER " + bag.name() + " BY " + new Expressions(dice, members).condition(), members);
  }

  private Column keysOf(Column bag, List<Column> keys) {
    Column projected = project(new Column(bag.name(), Shape.ROWS, keys));
    return assign(projected.name(), projected.members());
  }

  private Column sortAndLimit(Column bag) {
    Column sorted =
        assign("ORDER " + bag.name() + " BY " + totalOrder(dice, bag.members()), bag.members());
    if (dice.oneIn(3)) {
      add(new Column("BagToString(" + sorted.name() + ")", Shape.CHARARRAY));
      return sorted;
    }
    return assign("LIMIT " + sorted.name() + " " + dice.between(1, 3), bag.members());
  }

  /** Sort keys under which only equal rows tie. */
  static String totalOrder(Dice dice, List<Column> columns) {
    return String.join(
        ", ",
        dice.shuffled(columns).stream()
            .map(key -> key.name() + dice.either("", " ASC", " DESC"))
            .toList());
  }

  private Column assign(String operation, List<Column> members) {
    String alias = dice.fresh("b");
    block.add(alias + " = " + operation + ";");
    return new Column(alias, Shape.ROWS, members);
  }
}
