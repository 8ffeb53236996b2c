package dev.pannage.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a well-typed script, and its data, whose result is unique up to unpromised order. */
final class Generator {
  private static final int MAX_ROWS = 4000;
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
  private final List<Relation> relations = new ArrayList<>();

  private Generator(long seed) {
    dice = new Dice(seed);
  }

  static Trial trial(long seed) {
    Generator generator = new Generator(seed);
    Dice dice = generator.dice;
    Relation last = generator.load();
    for (int steps = dice.between(1, 5); steps > 0; steps--) {
      last = generator.step(last);
    }
    String stored = dice.oneIn(6) ? dice.pick(generator.relations).alias() : null;
    return new Trial(seed, generator.relations, stored, generator.flags()).pruned();
  }

  private List<String> flags() {
    List<String> flags = new ArrayList<>();
    if (dice.oneIn(2)) {
      flags.add("-Dpannage.small-run-size=0");
      flags.add("-Dparallelism.default=" + dice.between(2, 4));
    }
    if (dice.oneIn(3)) {
      flags.add("-Dpannage.task-memory=" + dice.either("1b", "4kb", "32kb"));
    }
    if (dice.oneIn(4)) {
      flags.addAll(List.of("-t", "All"));
    }
    return flags;
  }

  private Relation step(Relation input) {
    boolean keyed = !Column.keys(input.columns()).isEmpty();
    return switch (dice.between(0, keyed ? 21 : 8)) {
      case 0, 1, 2, 3 -> foreach(input);
      case 4, 5 -> filter(input);
      case 6 -> split(input);
      case 7 -> union(input);
      case 8 -> scalar(input);
      case 9, 10, 11 -> foreach(group(input));
      case 12 -> group(input);
      case 13, 14 -> foreach(cogroup(input));
      case 15, 16 -> join(input);
      case 17 -> cross(input);
      case 18 -> distinct(input);
      case 19 -> order(input);
      case 20 -> rank(input);
      default -> dice.oneIn(2) ? foreach(cube(input)) : countOfLimit(input);
    };
  }

  private Relation load() {
    List<Column> columns = new ArrayList<>();
    for (int left = dice.between(2, 7); left > 0; left--) {
      columns.add(
          new Column(
              dice.fresh("c"),
              dice.pick(columns.size() < 2 || dice.oneIn(4) ? COMMON : Shape.LOADED)));
    }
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

  private String line(List<Column> columns, String delimiter) {
    List<String> fields = new ArrayList<>();
    for (Column column : columns) {
      List<String> values = column.shape().data();
      fields.add(dice.oneIn(7) ? "" : dice.pick(dice.oneIn(2) ? values.subList(0, 3) : values));
    }
    fields.add("extra");
    return String.join(
        delimiter,
        fields.subList(0, dice.oneIn(8) ? dice.between(0, fields.size()) : columns.size()));
  }

  /** A second input for a statement: an earlier relation, or a new one. */
  private Relation other(Relation input) {
    Relation earlier = dice.pick(relations);
    boolean usable = !earlier.equals(input) && !earlier.columns().get(0).name().startsWith("$");
    return usable && dice.oneIn(2) ? earlier : load();
  }

  private Relation foreach(Relation input) {
    Projections projections = new Projections(dice);
    boolean small = input.rows() * input.rows() < MAX_ROWS;
    if (input.columns().stream().anyMatch(column -> column.isBag() && column.shape() != Shape.WORDS)
        && dice.oneIn(2)) {
      projections.nested(input.columns(), small);
    } else {
      projections.plain(input.columns(), small);
    }
    return foreach(input, projections, List.of(input.alias()));
  }

  private Relation foreach(Relation input, Projections projections, List<String> inputs) {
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

  private Relation filter(Relation input) {
    String text =
        dice.oneIn(12)
            ? "SAMPLE " + input.alias() + " 1.0"
            : "FILTER " + input.alias() + " BY " + condition(input);
    return define(text, input.columns(), input.rows(), input);
  }

  private String condition(Relation input) {
    return new Expressions(dice, input.columns()).condition();
  }

  private Relation split(Relation input) {
    List<String> aliases = List.of(dice.fresh("r"), dice.fresh("r"), dice.fresh("r"));
    String text =
        "SPLIT %s INTO %s IF %s, %s IF %s, %s OTHERWISE%s"
            .formatted(
                input.alias(),
                aliases.get(0),
                condition(input),
                aliases.get(1),
                condition(input),
                aliases.get(2),
                dice.either("", " ALL"));
    List<String> taken = dice.some(aliases, 2);
    Relation first =
        add(
            new Relation(
                taken.get(0),
                List.of(input.alias()),
                text,
                List.of(),
                ";",
                List.of(),
                input.columns(),
                input.rows(),
                false));
    return taken.size() == 1
        ? first
        : define("UNION " + String.join(", ", taken), input.columns(), 2 * input.rows(), first);
  }

  private Relation union(Relation input) {
    if (dice.oneIn(2)) {
      Relation filtered = filter(input);
      return define(
          "UNION " + input.alias() + ", " + filtered.alias(),
          input.columns(),
          2 * input.rows(),
          input,
          filtered);
    }
    Relation left = renamed(input, input.columns());
    Relation right = load();
    List<Column> columns =
        Stream.concat(left.columns().stream(), right.columns().stream()).toList();
    return define(
        "UNION ONSCHEMA " + left.alias() + ", " + right.alias(),
        columns,
        left.rows() + right.rows(),
        left,
        right);
  }

  private Relation renamed(Relation input, List<Column> columns) {
    Projections projections = new Projections(dice);
    columns.forEach(projections::add);
    return foreach(input, projections, List.of(input.alias()));
  }

  private Relation groupAll(Relation input) {
    List<Column> columns = List.of(new Column("group", Shape.CHARARRAY), bagOf(input));
    return define("GROUP " + input.alias() + " ALL", columns, input.rows(), input);
  }

  private Relation count(Relation input) {
    return renamed(
        groupAll(input), List.of(new Column("COUNT_STAR(" + input.alias() + ")", Shape.LONG)));
  }

  private Relation scalar(Relation input) {
    Relation count = count(input);
    List<Column> visible = new ArrayList<>(input.columns());
    visible.add(new Column(count.alias() + "." + count.columns().get(0).name(), Shape.LONG));
    Projections projections = new Projections(dice);
    projections.add(visible.get(visible.size() - 1));
    projections.add(new Expressions(dice, visible).any());
    projections.plain(input.columns(), false);
    return foreach(input, projections, List.of(input.alias(), count.alias()));
  }

  /** Which rows a LIMIT keeps is not promised, so nothing but their count may see them. */
  private Relation countOfLimit(Relation input) {
    String name = dice.fresh("c");
    String limit = "(LIMIT " + input.alias() + " " + dice.between(1, 20) + ")";
    String text = "FOREACH (GROUP " + limit + " ALL) GENERATE COUNT_STAR($1) AS " + name;
    return define(text, List.of(new Column(name, Shape.LONG)), 1, input);
  }

  private static Column bagOf(Relation input) {
    return new Column(input.alias(), Shape.ROWS, input.columns());
  }

  private Relation group(Relation input) {
    if (dice.oneIn(6)) {
      return groupAll(input);
    }
    List<Column> keys = dice.some(Column.keys(input.columns()), 3);
    if (keys.size() == 1) {
      keys =
          List.of(
              keys.get(0).named(new Expressions(dice, input.columns()).of(keys.get(0).shape())));
    }
    String text = "GROUP " + input.alias() + " BY " + keyList(keys) + parallel();
    return define(text, List.of(groupColumn(keys), bagOf(input)), input.rows(), input);
  }

  private static Column groupColumn(List<Column> keys) {
    if (keys.size() == 1) {
      return keys.get(0).named("group");
    }
    return new Column(
        "group",
        Shape.KEY,
        IntStream.range(0, keys.size()).mapToObj(i -> keys.get(i).named("$" + i)).toList());
  }

  private static String keyList(List<Column> keys) {
    return keys.size() == 1 ? keys.get(0).name() : "(" + Column.names(keys) + ")";
  }

  private String parallel() {
    return dice.oneIn(6) ? " PARALLEL " + dice.between(1, 3) : "";
  }

  /** An input of a JOIN or COGROUP, with its keys. */
  private record Side(Relation relation, List<Column> keys) {
    String clause() {
      return relation.alias() + " BY " + keyList(keys);
    }
  }

  /** The input and the others for which keys of the same shapes can be made; perhaps none. */
  private List<Side> sides(Relation input) {
    List<Side> sides =
        new ArrayList<>(
            List.of(
                new Side(input, dice.some(Column.keys(input.columns()), dice.oneIn(4) ? 2 : 1))));
    int wanted = dice.oneIn(5) ? 3 : 2;
    for (int attempt = 0; attempt < 5 && sides.size() < wanted; attempt++) {
      Relation other = other(input);
      Expressions expressions = new Expressions(dice, other.columns());
      List<Column> keys =
          sides.get(0).keys().stream().map(key -> key.named(expressions.of(key.shape()))).toList();
      if (keys.stream().allMatch(key -> key.name() != null)
          && sides.stream().noneMatch(side -> side.relation().equals(other))) {
        sides.add(new Side(other, keys));
      }
    }
    return sides;
  }

  private Relation cogroup(Relation input) {
    List<Side> sides = sides(input);
    // A key from another input may be any double, so the group is not known to be in quarters.
    List<Column> keys =
        sides.get(0).keys().stream()
            .map(key -> key.shape() == Shape.QUARTERS ? new Column(key.name(), Shape.DOUBLE) : key)
            .toList();
    List<Column> columns = new ArrayList<>(List.of(groupColumn(keys)));
    sides.forEach(side -> columns.add(bagOf(side.relation())));
    List<String> clauses =
        sides.stream()
            .map(
                side ->
                    side.clause()
                        + (sides.size() > 1 ? dice.either("", "", " INNER", " OUTER") : ""))
            .toList();
    long rows = sides.stream().mapToLong(side -> side.relation().rows()).sum();
    return define(
        "COGROUP " + String.join(", ", clauses) + parallel(), columns, rows, relationsOf(sides));
  }

  private Relation join(Relation input) {
    List<Side> sides = sides(input);
    long rows =
        sides.stream().mapToLong(side -> side.relation().rows() + 1).reduce(1, (a, b) -> a * b);
    if (sides.size() == 1 || rows > 3 * MAX_ROWS) {
      return filter(input);
    }
    String outer =
        sides.size() == 2 ? dice.either("", "", " LEFT OUTER", " RIGHT", " FULL OUTER") : "";
    String hint =
        outer.isEmpty() || outer.contains("LEFT")
            ? dice.either("", "", " USING 'replicated'", " USING 'hash'")
            : "";
    List<String> clauses = new ArrayList<>(sides.stream().map(Side::clause).toList());
    clauses.set(0, clauses.get(0) + outer);
    List<Column> columns =
        sides.stream().flatMap(side -> side.relation().qualified().stream()).toList();
    return define(
        "JOIN " + String.join(", ", clauses) + hint + parallel(),
        columns,
        rows,
        relationsOf(sides));
  }

  private static Relation[] relationsOf(List<Side> sides) {
    return sides.stream().map(Side::relation).toArray(Relation[]::new);
  }

  private Relation cross(Relation input) {
    Relation other = other(input);
    long rows = input.rows() * other.rows();
    List<Column> columns =
        Stream.concat(input.qualified().stream(), other.qualified().stream()).toList();
    return rows > MAX_ROWS
        ? filter(input)
        : define("CROSS " + input.alias() + ", " + other.alias(), columns, rows, input, other);
  }

  /** The input, cut down to columns that can be sorted. */
  private Relation keysOnly(Relation input) {
    List<Column> keys = Column.keys(input.columns());
    return keys.equals(input.columns()) && dice.oneIn(2)
        ? input
        : renamed(input, dice.some(keys, 4));
  }

  private Relation distinct(Relation input) {
    Relation keys = keysOnly(input);
    return define("DISTINCT " + keys.alias() + parallel(), keys.columns(), keys.rows(), keys);
  }

  private Relation order(Relation input) {
    Relation keys = keysOnly(input);
    String text =
        "ORDER "
            + keys.alias()
            + " BY "
            + Projections.totalOrder(dice, keys.columns())
            + parallel();
    Relation sorted = markSorted(define(text, keys.columns(), keys.rows(), keys));
    return dice.oneIn(2)
        ? sorted
        : markSorted(
            define(
                "LIMIT " + sorted.alias() + " " + dice.between(1, 9), keys.columns(), 9, sorted));
  }

  private Relation markSorted(Relation last) {
    relations.set(relations.size() - 1, last.asSorted());
    return last.asSorted();
  }

  private Relation rank(Relation input) {
    boolean plain = input.sorted() || input.inputs().isEmpty();
    String by =
        plain && dice.oneIn(2)
            ? ""
            : " BY "
                + Projections.totalOrder(dice, dice.some(Column.keys(input.columns()), 2))
                + dice.either("", " DENSE");
    List<Column> columns =
        new ArrayList<>(List.of(new Column("rank_" + input.alias(), Shape.LONG)));
    columns.addAll(input.columns());
    return define("RANK " + input.alias() + by, columns, input.rows(), input);
  }

  private Relation cube(Relation input) {
    Relation renamed = renamed(input, input.columns());
    // Pig turns a null dimension into the text "unknown", and then crashes unless it is a
    // chararray.
    List<Column> texts =
        renamed.columns().stream().filter(column -> column.shape() == Shape.CHARARRAY).toList();
    if (texts.isEmpty()) {
      return renamed;
    }
    List<Column> keys = dice.some(texts, 3);
    List<Column> members = new ArrayList<>(keys);
    renamed.columns().stream().filter(column -> !keys.contains(column)).forEach(members::add);
    String text =
        "CUBE "
            + renamed.alias()
            + " BY "
            + dice.either("CUBE", "ROLLUP")
            + "("
            + Column.names(keys)
            + ")";
    return define(
        text,
        List.of(groupColumn(keys), new Column("cube", Shape.ROWS, members)),
        8 * input.rows(),
        renamed);
  }

  private Relation define(String operation, List<Column> columns, long rows, Relation... inputs) {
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

  private Relation add(Relation relation) {
    relations.add(relation);
    return relation;
  }
}
