package dev.pannage.fuzz;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes expressions of a given shape over some columns, from the templates of expressions.txt. */
final class Expressions {
  private static final Pattern CHOICE = Pattern.compile("\\[\\[(.*?)]](?!])");
  private static final Pattern HOLE = Pattern.compile("<([A-Za-z]+)(!?)>");
  private static final Pattern NEEDS_NO_BRACKETS =
      Pattern.compile("[A-Za-z_]+[0-9]*\\(.*|\\(CASE.*|\\(.* \\? .*");
  private static final Map<Shape, List<String>> TEMPLATES = readTemplates();
  private static final int ATTEMPTS = 4;

  private final Dice dice;
  private final List<Column> leaves = new ArrayList<>();
  private final List<String> emptinessTests = new ArrayList<>();

  Expressions(Dice dice, List<Column> columns) {
    this.dice = dice;
    for (Column column : columns) {
      leaves.add(column);
      if (column.isTuple()) {
        column
            .members()
            .forEach(member -> leaves.add(member.named(column.name() + "." + member.name())));
      } else if (column.isBag()) {
        addAggregates(column);
      }
    }
  }

  private void addAggregates(Column bag) {
    // A loaded bag may be null, which Pig's COUNT_STAR and IsEmpty crash on.
    String count = dice.either("COUNT", bag.shape() == Shape.ROWS ? "COUNT_STAR" : "COUNT", "SIZE");
    leaves.add(new Column(count + "(" + bag.name() + ")", Shape.LONG));
    if (bag.shape() == Shape.ROWS) {
      emptinessTests.add("IsEmpty(" + bag.name() + ")");
    }
    for (Column member : bag.members()) {
      String argument = "(" + bag.name() + "." + member.name() + ")";
      leaves.add(new Column("COUNT" + argument, Shape.LONG));
      Column extreme = new Column(dice.either("MIN", "MAX") + argument, member.shape());
      Column mean = new Column("AVG" + argument, Shape.DOUBLE);
      switch (member.shape()) {
        case INT, LONG ->
            leaves.addAll(List.of(extreme, mean, new Column("SUM" + argument, Shape.LONG)));
        case QUARTERS ->
            leaves.addAll(List.of(extreme, mean, new Column("SUM" + argument, Shape.QUARTERS)));
        case BIGINTEGER ->
            leaves.addAll(List.of(extreme, new Column("SUM" + argument, Shape.BIGINTEGER)));
        case BIGDECIMAL -> leaves.add(new Column("SUM" + argument, Shape.BIGDECIMAL));
        case FLOAT, DOUBLE, CHARARRAY, DATETIME -> leaves.add(extreme);

        default -> {}
      }
    }
  }

  /** An expression of any shape; the column's name is its text. */
  Column any() {
    if (dice.oneIn(3)) {
      return dice.pick(leaves);
    }
    Shape shape = dice.oneIn(2) ? dice.pick(leaves).shape() : dice.pick(List.of(Shape.values()));
    String text =
        shape == Shape.CONDITION || !TEMPLATES.containsKey(shape)
            ? null
            : compound(shape, dice.between(1, 3));
    return text == null ? any() : new Column(text, shape);
  }

  String condition() {
    String text = expression(Shape.CONDITION, dice.between(1, 3), false);
    return text == null ? dice.pick(leaves).name() + " IS NOT NULL" : text;
  }

  /** An expression that is not a bare literal; null if the columns allow none. */
  String of(Shape shape) {
    return expression(shape, dice.oneIn(4) ? 1 : 0, false);
  }

  private String expression(Shape shape, int depth, boolean mayBeLiteral) {
    if (shape == Shape.CONDITION) {
      return !emptinessTests.isEmpty() && dice.oneIn(4)
          ? dice.pick(emptinessTests)
          : compound(shape, depth);
    }
    String compound = depth > 0 && !dice.oneIn(3) ? compound(shape, depth) : null;
    if (compound != null) {
      return compound;
    }
    List<Column> fitting = leaves.stream().filter(leaf -> leaf.shape().fits(shape)).toList();
    if (mayBeLiteral && !shape.literals().isEmpty() && (fitting.isEmpty() || dice.oneIn(4))) {
      return dice.pick(shape.literals());
    }
    return fitting.isEmpty() ? null : dice.pick(fitting).name();
  }

  private String compound(Shape shape, int depth) {
    for (int attempt = 0;
        attempt < ATTEMPTS && depth > -2 && TEMPLATES.containsKey(shape);
        attempt++) {
      String template =
          CHOICE
              .matcher(dice.pick(TEMPLATES.get(shape)))
              .replaceAll(
                  choice ->
                      Matcher.quoteReplacement(dice.either(choice.group(1).split("\\|", -1))));
      String text = fill(template, shape, depth - 1);
      if (text != null) {
        return NEEDS_NO_BRACKETS.matcher(template).matches()
                || shape == Shape.OTHER
                || shape == Shape.CONDITION
            ? text
            : "(" + text + ")";
      }
    }
    return null;
  }

  /** The template with its holes filled, by at least one column; null if that cannot be done. */
  private String fill(String template, Shape own, int depth) {
    Shape scalar = dice.pick(Shape.SCALARS);
    StringBuilder text = new StringBuilder();
    Matcher hole = HOLE.matcher(template);
    boolean constant = true;
    String first = null;
    while (hole.find()) {
      if (hole.group(1).equals("first")) {
        hole.appendReplacement(text, Matcher.quoteReplacement(first));
        continue;
      }
      Shape shape =
          switch (hole.group(1)) {
            case "T" -> own;
            case "U" -> scalar;
            default -> Shape.named(hole.group(1));
          };
      String part = expression(shape, depth, hole.group(2).isEmpty());
      if (part == null) {
        return null;
      }
      first = first == null ? part : first;
      constant &= shape.literals().contains(part);
      hole.appendReplacement(text, Matcher.quoteReplacement(part));
    }
    return constant && !dice.oneIn(8) ? null : hole.appendTail(text).toString();
  }

  private static Map<Shape, List<String>> readTemplates() {
    Map<Shape, List<String>> templates = new EnumMap<>(Shape.class);
    try (InputStream in = Expressions.class.getResourceAsStream("/fuzz/expressions.txt")) {
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        if (!line.isBlank() && !line.startsWith("#")) {
          String[] parts = line.split(" +", 2);
          for (String shape : parts[0].split(",", -1)) {
            templates.computeIfAbsent(Shape.named(shape), key -> new ArrayList<>()).add(parts[1]);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return templates;
  }
}
