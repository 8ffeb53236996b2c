package dev.pannage.fuzz;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a script that can run on streams, from the statements and data of the {@link Generator}.
 */
final class StreamGenerator {
  private static final String ROLL_UP = "TUMBLE(%s, 'PT10M')";

  private final Dice dice;
  private final Draft draft;
  private final Generator generator;
  private final Instant start;
  private final Duration disorder;
  private final List<Relation> tables = new ArrayList<>();
  private final List<Arrivals> streams = new ArrayList<>();

  /**
   * A relation with the column that holds its time. Expressions only pass that column on.
   *
   * @param window the call that the time is a result of, with a hole for its argument, or null
   * @param waits whether its rows come only when a window closes
   */
  private record Timed(Relation relation, String time, String window, boolean waits) {
    Timed in(Relation other) {
      return new Timed(other, time, window, waits);
    }

    Column column() {
      return new Column(time, Shape.OTHER);
    }
  }

  private StreamGenerator(long seed) {
    dice = new Dice(seed);
    draft = new Draft(dice);
    generator = new Generator(dice, draft);
    start = Arrivals.start(dice);
    disorder = Duration.ofSeconds(dice.pick(List.of(0, 10, 60, 60, 300)));
  }

  static StreamTrial trial(long seed) {
    return new StreamGenerator(seed).script(seed);
  }

  private StreamTrial script(long seed) {
    Timed last = stream(dice.fresh("t"));
    int windows = dice.oneIn(10) ? 0 : dice.oneIn(3) ? 2 : 1;
    last = rowWise(last, dice.between(windows == 0 ? 1 : 0, 2));
    for (; windows > 0; windows--) {
      last = rowWise(windowed(last, windows == 1), windows == 1 ? 0 : dice.between(0, 1));
    }
    List<Relation> relations = new ArrayList<>(tables);
    relations.addAll(draft.relations);
    Trial batch = new Trial(seed, relations, null, generator.flags()).pruned();
    streams.removeIf(
        stream ->
            batch.relations().stream().noneMatch(each -> each.alias().equals(stream.alias())));
    return new StreamTrial(batch, streams, disorder, last.waits());
  }

  private Timed stream(String time) {
    String alias = dice.fresh("s");
    List<Column> fields = draft.columns(dice.between(2, 6));
    boolean isMillis = dice.oneIn(4);
    Arrivals arrivals =
        Arrivals.of(
            dice,
            alias,
            start,
            disorder,
            at ->
                (isMillis ? "" + at.toEpochMilli() : written(at))
                    + "\t"
                    + draft.line(fields, "\t"));
    streams.add(arrivals);
    List<String> schema = new ArrayList<>(List.of(isMillis ? "millis:long" : time + ":datetime"));
    fields.forEach(field -> schema.add(field.name() + ":" + field.shape().type));
    List<Column> columns = new ArrayList<>(List.of(new Column(time, Shape.OTHER)));
    columns.addAll(fields);
    String text = "%s = LOAD '%1$s' AS (%s)".formatted(alias, String.join(", ", schema));
    List<String> lines = arrivals.lines();
    Relation load =
        draft.add(
            new Relation(
                alias, List.of(), text, List.of(), ";", lines, columns, lines.size(), false));
    String converted = "FOREACH %s GENERATE ToDate(millis) AS %s, $1 ..".formatted(alias, time);
    return new Timed(
        isMillis ? draft.define(converted, columns, load.rows(), load) : load, time, null, false);
  }

  /** Now and then it is a plain file, which is read as a stream that ends. */
  private Timed furtherInput(String time) {
    Timed input = stream(time);
    if (dice.oneIn(5)) {
      streams.remove(streams.size() - 1);
    }
    return input;
  }

  private String written(Instant time) {
    return dice.oneIn(5) ? time.atOffset(ZoneOffset.ofHours(2)).toString() : time.toString();
  }

  /** The result of any batch plan, or the count of its rows. */
  private Relation table(boolean isCounted) {
    Draft plan = new Draft(dice);
    Generator batch = new Generator(dice, plan);
    Relation rows = dice.oneIn(2) ? plan.load() : batch.step(plan.load());
    Relation table = isCounted ? batch.count(rows) : rows;
    tables.addAll(plan.relations);
    return table;
  }

  private Timed rowWise(Timed input, int steps) {
    if (steps == 0) {
      return input;
    }
    Timed next =
        switch (dice.between(0, 8)) {
          case 0, 1 -> foreach(input);
          case 2, 3 -> input.in(generator.filter(input.relation()));
          case 4 -> input.in(generator.split(input.relation()));
          case 5 -> union(input);
          case 6 -> scalar(input);
          default -> joinWithTable(input);
        };
    return rowWise(next, steps - 1);
  }

  private Timed foreach(Timed input) {
    return foreach(input, draft.projections(input.relation()));
  }

  private Timed foreach(Timed input, Projections projections, String... scalars) {
    projections.add(input.column());
    String time = projections.columns.get(projections.columns.size() - 1).name();
    List<String> inputs = new ArrayList<>(List.of(scalars));
    inputs.add(input.relation().alias());
    Relation made = draft.foreach(input.relation(), projections, inputs);
    return new Timed(made, time, input.window(), input.waits());
  }

  private Timed union(Timed input) {
    Relation left = input.relation();
    if (input.window() != null || dice.oneIn(2)) {
      Relation right = generator.filter(left);
      String text = "UNION " + left.alias() + ", " + right.alias();
      return input.in(draft.define(text, left.columns(), 2 * left.rows(), left, right));
    }
    Timed named = foreach(input);
    Relation right = furtherInput(named.time()).relation();
    List<Column> columns = new ArrayList<>(named.relation().columns());
    columns.addAll(right.columns().subList(1, right.columns().size()));
    String text = "UNION ONSCHEMA " + named.relation().alias() + ", " + right.alias();
    long rows = named.relation().rows() + right.rows();
    return named.in(draft.define(text, columns, rows, named.relation(), right));
  }

  private Timed scalar(Timed input) {
    Relation count = table(true);
    return foreach(input, generator.usesOfScalar(input.relation(), count), count.alias());
  }

  private Timed joinWithTable(Timed input) {
    List<Generator.Side> sides = sides(input.relation(), table(false), 1);
    if (sides.get(0).keys().isEmpty() || !Generator.canJoin(sides)) {
      return foreach(input);
    }
    boolean isFirst = dice.oneIn(2);
    String outer = dice.either("", isFirst ? " LEFT" : " RIGHT");
    Relation joined = generator.join(isFirst ? sides : List.of(sides.get(1), sides.get(0)), outer);
    return foreach(new Timed(joined, qualified(input), input.window(), input.waits()));
  }

  private static String qualified(Timed side) {
    return side.relation().alias() + "::" + side.time();
  }

  /** The two relations with up to so many keys of the same shapes. */
  private List<Generator.Side> sides(Relation left, Relation right, int most) {
    List<Column> leftKeys = new ArrayList<>();
    List<Column> rightKeys = new ArrayList<>();
    Expressions expressions = new Expressions(dice, right.columns());
    for (Column key : dice.shuffled(Column.keys(left.columns()))) {
      String match = leftKeys.size() < most ? expressions.of(key.shape()) : null;
      if (match != null) {
        leftKeys.add(key);
        rightKeys.add(key.named(match));
      }
    }
    return List.of(new Generator.Side(left, leftKeys), new Generator.Side(right, rightKeys));
  }

  private Timed windowed(Timed input, boolean isLast) {
    String window =
        input.window() == null
            ? dice.either(
                "TUMBLE(%s, 'PT1M')",
                "TUMBLE(%s, 'PT1M')",
                "TUMBLE(%s, 'PT90S')",
                "TUMBLE(%s, 'PT5M')",
                "TUMBLE(%s, 'P1D')",
                "HOP(%s, 'PT2M', 'PT1M')",
                "HOP(%s, 'PT5M', 'PT2M')")
            : dice.oneIn(3) ? ROLL_UP : input.window();
    int choice = dice.between(0, 9);
    boolean isInKey = choice < 7 && window.startsWith("TUMBLE") && dice.oneIn(2);
    Timed left = inWindows(input, window, isInKey);
    if (choice < 5) {
      return choice == 0 ? distinct(left) : group(left);
    }
    Timed other =
        input.window() == null && dice.oneIn(2)
            ? rowWise(furtherInput(dice.fresh("t")), dice.between(0, 1))
            : foreach(input);
    Timed right = inWindows(other, window, isInKey);
    List<Generator.Side> sides = sides(left.relation(), right.relation(), dice.between(0, 2));
    int place = dice.between(0, sides.get(0).keys().size());
    sides.get(0).keys().add(place, left.column());
    sides.get(1).keys().add(place, right.column());
    return choice < 7 || !Generator.canJoin(sides)
        ? grouped(generator.cogroup(sides), sides.get(0).keys(), place, window)
        : join(left, right, sides, isLast);
  }

  /** The input with its window, as a call for a key to make or in a column of its own. */
  private Timed inWindows(Timed input, String window, boolean isInKey) {
    if (window.equals(input.window())) {
      return input;
    }
    Relation relation = input.relation();
    String name = dice.fresh("w");
    String call = window.formatted(input.time());
    if (isInKey) {
      return new Timed(relation, call, window, input.waits());
    }
    boolean hops = window.startsWith("HOP");
    String text =
        "FOREACH %s GENERATE *, %s AS %s"
            .formatted(relation.alias(), hops ? "FLATTEN(" + call + ")" : call, name);
    List<Column> columns = new ArrayList<>(relation.columns());
    columns.add(new Column(name, Shape.OTHER));
    Relation made = draft.define(text, columns, (hops ? 3 : 1) * relation.rows(), relation);
    return new Timed(made, name, window, input.waits());
  }

  private List<Column> someKeys(Relation input) {
    List<Column> sortable = Column.sortable(input.columns());
    return new ArrayList<>(
        sortable.isEmpty() || dice.oneIn(5) ? List.of() : dice.some(sortable, 2));
  }

  private Timed group(Timed input) {
    Relation relation = input.relation();
    List<Column> keys = someKeys(relation);
    int place = dice.between(0, keys.size());
    keys.add(place, input.column());
    String text = "GROUP " + relation.alias() + " BY " + Generator.keyList(keys) + draft.parallel();
    List<Column> columns = List.of(Generator.groupColumn(keys), Generator.bagOf(relation));
    return grouped(
        draft.define(text, columns, relation.rows(), relation), keys, place, input.window());
  }

  private Timed grouped(Relation groups, List<Column> keys, int place, String window) {
    return foreach(new Timed(groups, keys.size() == 1 ? "group" : "group.$" + place, window, true));
  }

  private Timed distinct(Timed input) {
    Projections projections = new Projections(dice);
    someKeys(input.relation()).forEach(projections::add);
    Timed narrow = foreach(input, projections);
    Relation keys = narrow.relation();
    String text = "DISTINCT " + keys.alias() + draft.parallel();
    Relation made = draft.define(text, keys.columns(), keys.rows(), keys);
    return new Timed(made, narrow.time(), narrow.window(), true);
  }

  /** After a full outer join, neither side's window is in every row, so nothing can follow. */
  private Timed join(Timed left, Timed right, List<Generator.Side> sides, boolean isLast) {
    String outer = dice.either("", "", " LEFT OUTER", " RIGHT", isLast ? " FULL OUTER" : "");
    String time =
        outer.contains("FULL")
            ? "(%s IS NULL ? %s : %1$s)".formatted(qualified(left), qualified(right))
            : qualified(outer.contains("RIGHT") ? right : left);
    // A bounded side is only looked up, unless its rows without a match are kept.
    boolean waits =
        left.waits()
            || isStream(right.relation().alias())
            || outer.contains("RIGHT")
            || outer.contains("FULL");
    return foreach(new Timed(generator.join(sides, outer), time, left.window(), waits));
  }

  private boolean isStream(String alias) {
    return streams.stream().anyMatch(stream -> stream.alias().equals(alias))
        || draft.relations.stream()
            .filter(relation -> relation.alias().equals(alias))
            .flatMap(relation -> relation.inputs().stream())
            .anyMatch(this::isStream);
  }
}
