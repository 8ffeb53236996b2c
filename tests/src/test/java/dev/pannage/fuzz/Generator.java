package dev.pannage.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a well-typed script, and its data, whose result is unique up to unpromised order. */
final class Generator {

  private final Dice dice;
  private final Draft draft;

  Generator(Dice dice, Draft draft) {
    this.dice = dice;
    this.draft = draft;
  }

  static Trial trial(long seed) {
    Dice dice = new Dice(seed);
    Generator generator = new Generator(dice, new Draft(dice));
    boolean expressionsOnly = dice.oneIn(4);
    Relation last = expressionsOnly ? generator.manyExpressions() : generator.draft.load();
    for (int steps = expressionsOnly ? 0 : dice.between(1, 5); steps > 0; steps--) {
      last = generator.step(last);
    }
    String stored = dice.oneIn(6) ? dice.pick(generator.draft.relations).alias() : null;
    return new Trial(seed, generator.draft.relations, stored, generator.flags()).pruned();
  }

  /** Later statements hide most of what an expression gives, so some scripts have none. */
  private Relation manyExpressions() {
    Relation input = draft.load(16);
    Projections projections = new Projections(dice);
    for (int left = 5; left > 0; left--) {
      projections.plain(input.columns(), false);
    }
    return draft.foreach(input, projections, List.of(input.alias()));
  }

  List<String> flags() {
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

  Relation step(Relation input) {
    boolean keyed = !Column.keys(input.columns()).isEmpty();
    return switch (dice.between(0, keyed ? 21 : 8)) {
      case 0, 1, 2, 3 -> draft.foreach(input);
      case 4, 5 -> filter(input);
      case 6 -> split(input);
      case 7 -> union(input);
      case 8 -> scalar(input);
      case 9, 10, 11 -> draft.foreach(group(input));
      case 12 -> group(input);
      case 13, 14 -> draft.foreach(cogroup(sides(input)));
      case 15, 16 -> join(input);
      case 17 -> cross(input);
      case 18 -> distinct(input);
      case 19 -> order(input);
      case 20 -> rank(input);
      default -> dice.oneIn(2) ? draft.foreach(cube(input)) : countOfLimit(input);
    };
  }

  Relation filter(Relation input) {
    String text =
        dice.oneIn(12)
            ? "SAMPLE " + input.alias() + " 1.0"
            : "FILTER " + input.alias() + " BY " + condition(input);
    return draft.define(text, input.columns(), input.rows(), input);
  }

  private String condition(Relation input) {
    return new Expressions(dice, input.columns()).condition();
  }

  Relation split(Relation input) {
    List<String> aliases = List.of(dice.fresh("r"), dice.fresh("r"), dice.fresh("r"));
    String branches =
        "%s IF %s, %s IF %s"
            .formatted(aliases.get(0), condition(input), aliases.get(1), condition(input));
    // Pig's OTHERWISE ALL loses rows under some conditions that call a function.
    String all = branches.matches(".*\\w\\(.*") ? "" : dice.either("", " ALL");
    String text =
        "SPLIT %s INTO %s, %s OTHERWISE%s".formatted(input.alias(), branches, aliases.get(2), all);
    List<String> taken = dice.some(aliases, 2);
    Relation first =
        draft.add(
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
        : draft.define(
            "UNION " + String.join(", ", taken), input.columns(), 2 * input.rows(), first);
  }

  private Relation union(Relation input) {
    if (dice.oneIn(2)) {
      Relation filtered = filter(input);
      return draft.define(
          "UNION " + input.alias() + ", " + filtered.alias(),
          input.columns(),
          2 * input.rows(),
          input,
          filtered);
    }
    if (dice.oneIn(2)) {
      return unionOfNumbers(input);
    }
    Relation left = draft.renamed(input, input.columns());
    Relation right = draft.load();
    List<Column> columns =
        Stream.concat(left.columns().stream(), right.columns().stream()).toList();
    return draft.define(
        "UNION ONSCHEMA " + left.alias() + ", " + right.alias(),
        columns,
        left.rows() + right.rows(),
        left,
        right);
  }

  /** Two columns of different types become one of the wider. */
  private Relation unionOfNumbers(Relation input) {
    List<Relation> sides = List.of(numbers(input), numbers(draft.load()));
    Column first = sides.get(0).columns().get(0);
    Shape wider = Collections.max(List.of(first.shape(), sides.get(1).columns().get(0).shape()));
    String text = "UNION " + sides.get(0).alias() + ", " + sides.get(1).alias();
    return draft.define(
        text,
        List.of(new Column(first.name(), wider)),
        sides.get(0).rows() + sides.get(1).rows(),
        sides.get(0),
        sides.get(1));
  }

  private Relation numbers(Relation input) {
    Shape shape = dice.pick(List.of(Shape.INT, Shape.LONG, Shape.FLOAT, Shape.DOUBLE));
    String text = new Expressions(dice, input.columns()).of(shape);
    return draft.renamed(
        input, List.of(new Column(text == null ? dice.pick(shape.literals()) : text, shape)));
  }

  private Relation groupAll(Relation input) {
    List<Column> columns = List.of(new Column("group", Shape.CHARARRAY), bagOf(input));
    return draft.define("GROUP " + input.alias() + " ALL", columns, input.rows(), input);
  }

  Relation count(Relation input) {
    return draft.renamed(
        groupAll(input), List.of(new Column("COUNT_STAR(" + input.alias() + ")", Shape.LONG)));
  }

  private Relation scalar(Relation input) {
    Relation count = count(input);
    return draft.foreach(input, usesOfScalar(input, count), List.of(input.alias(), count.alias()));
  }

  Projections usesOfScalar(Relation input, Relation count) {
    List<Column> visible = new ArrayList<>(input.columns());
    visible.add(new Column(count.alias() + "." + count.columns().get(0).name(), Shape.LONG));
    Projections projections = new Projections(dice);
    projections.add(visible.get(visible.size() - 1));
    projections.add(new Expressions(dice, visible).any());
    projections.plain(input.columns(), false);
    return projections;
  }

  /** Which rows a LIMIT keeps is not promised, so nothing but their count may see them. */
  private Relation countOfLimit(Relation input) {
    String name = dice.fresh("c");
    String limit = "(LIMIT " + input.alias() + " " + dice.between(1, 20) + ")";
    String text = "FOREACH (GROUP " + limit + " ALL) GENERATE COUNT_STAR($1) AS " + name;
    return draft.define(text, List.of(new Column(name, Shape.LONG)), 1, input);
  }

  static Column bagOf(Relation input) {
    return new Column(input.alias(), Shape.ROWS, input.columns());
  }

  private Relation group(Relation input) {
    if (dice.oneIn(6)) {
      return groupAll(input);
    }
    List<Column> keys = dice.some(Column.sortable(input.columns()), 3);
    if (keys.size() == 1) {
      keys =
          List.of(
              keys.get(0).named(new Expressions(dice, input.columns()).of(keys.get(0).shape())));
    }
    String text = "GROUP " + input.alias() + " BY " + keyList(keys) + draft.parallel();
    return draft.define(text, List.of(groupColumn(keys), bagOf(input)), input.rows(), input);
  }

  static Column groupColumn(List<Column> keys) {
    if (keys.size() == 1) {
      return keys.get(0).named("group");
    }
    return new Column(
        "group",
        Shape.KEY,
        IntStream.range(0, keys.size()).mapToObj(i -> keys.get(i).named("$" + i)).toList());
  }

  static String keyList(List<Column> keys) {
    return keys.size() == 1 ? keys.get(0).name() : "(" + Column.names(keys) + ")";
  }

  /** An input of a JOIN or COGROUP, with its keys. */
  record Side(Relation relation, List<Column> keys) {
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
      Relation other = draft.other(input);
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

  Relation cogroup(List<Side> sides) {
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
    return draft.define(
        "COGROUP " + String.join(", ", clauses) + draft.parallel(),
        columns,
        rows,
        relationsOf(sides));
  }

  private Relation join(Relation input) {
    List<Side> sides = sides(input);
    if (!canJoin(sides)) {
      return filter(input);
    }
    String outer =
        sides.size() == 2 ? dice.either("", "", " LEFT OUTER", " RIGHT", " FULL OUTER") : "";
    return join(sides, outer);
  }

  static boolean canJoin(List<Side> sides) {
    return sides.size() > 1 && rowsOfJoin(sides) <= 3 * Draft.MAX_ROWS;
  }

  private static long rowsOfJoin(List<Side> sides) {
    return sides.stream().mapToLong(side -> side.relation().rows() + 1).reduce(1, (a, b) -> a * b);
  }

  Relation join(List<Side> sides, String outer) {
    String hint =
        outer.isEmpty() || outer.contains("LEFT")
            ? dice.either(
                "",
                "",
                " USING 'replicated'",
                " USING 'hash'",
                sides.size() == 2 ? " USING 'skewed'" : "")
            : "";
    List<String> clauses = new ArrayList<>(sides.stream().map(Side::clause).toList());
    clauses.set(0, clauses.get(0) + outer);
    List<Column> columns =
        sides.stream().flatMap(side -> side.relation().qualified().stream()).toList();
    return draft.define(
        "JOIN " + String.join(", ", clauses) + hint + draft.parallel(),
        columns,
        rowsOfJoin(sides),
        relationsOf(sides));
  }

  private static Relation[] relationsOf(List<Side> sides) {
    return sides.stream().map(Side::relation).toArray(Relation[]::new);
  }

  private Relation cross(Relation input) {
    Relation other = draft.other(input);
    long rows = input.rows() * other.rows();
    List<Column> columns =
        Stream.concat(input.qualified().stream(), other.qualified().stream()).toList();
    return rows > Draft.MAX_ROWS
        ? filter(input)
        : draft.define(
            "CROSS " + input.alias() + ", " + other.alias(), columns, rows, input, other);
  }

  /** The input, cut down to columns that can be sorted. */
  private Relation keysOnly(Relation input) {
    List<Column> keys = Column.sortable(input.columns());
    return keys.equals(input.columns()) && dice.oneIn(2)
        ? input
        : draft.renamed(input, dice.some(keys, 4));
  }

  private Relation distinct(Relation input) {
    Relation keys = keysOnly(input);
    return draft.define(
        "DISTINCT " + keys.alias() + draft.parallel(), keys.columns(), keys.rows(), keys);
  }

  private Relation order(Relation input) {
    if (dice.oneIn(4)) {
      // Ties leave the order open, but all the other fields must come through.
      String by = Projections.totalOrder(dice, dice.some(Column.keys(input.columns()), 2));
      return draft.define(
          "ORDER " + input.alias() + " BY " + by, input.columns(), input.rows(), input);
    }
    Relation keys = keysOnly(input);
    String text =
        "ORDER "
            + keys.alias()
            + " BY "
            + Projections.totalOrder(dice, keys.columns())
            + draft.parallel();
    Relation sorted = draft.markSorted(draft.define(text, keys.columns(), keys.rows(), keys));
    return dice.oneIn(2)
        ? sorted
        : draft.markSorted(
            draft.define(
                "LIMIT " + sorted.alias() + " " + dice.between(1, 9), keys.columns(), 9, sorted));
  }

  private Relation rank(Relation input) {
    // Pig numbers the parts of a parallel ORDER by their sizes.
    boolean plain =
        input.inputs().isEmpty() || (input.sorted() && !input.text().contains("PARALLEL"));
    String by =
        plain && dice.oneIn(2)
            ? ""
            : " BY "
                + Projections.totalOrder(dice, dice.some(Column.keys(input.columns()), 2))
                + dice.either("", " DENSE");
    List<Column> columns =
        new ArrayList<>(List.of(new Column("rank_" + input.alias(), Shape.LONG)));
    columns.addAll(input.columns());
    return draft.define("RANK " + input.alias() + by, columns, input.rows(), input);
  }

  private Relation cube(Relation input) {
    Relation renamed = draft.renamed(input, input.columns());
    // Pig turns a null dimension into the text "unknown", and then crashes unless it is a
    // chararray.
    List<Column> texts =
        renamed.columns().stream().filter(column -> column.shape() == Shape.CHARARRAY).toList();
    // It also takes the MIN or MAX of text for a double.
    if (texts.isEmpty()
        || draft.relations.stream().anyMatch(each -> each.text().matches("(?s).*M(IN|AX)\\(.*"))) {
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
    return draft.define(
        text,
        List.of(groupColumn(keys), new Column("cube", Shape.ROWS, members)),
        8 * input.rows(),
        renamed);
  }
}
