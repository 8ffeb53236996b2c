package dev.pannage.explain;

import dev.pannage.cast.TextWriter;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.ExprVisitor;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints expressions much as Pig Latin writes them, with a name of its own for each column. */
final class ExprPrinter implements ExprVisitor<String> {
  private final StepPrinter steps;
  private final Map<Column, String> names = new HashMap<>();
  private final Map<String, Integer> hintCounts = new HashMap<>();

  ExprPrinter(StepPrinter steps) {
    this.steps = steps;
  }

  static String quote(String text) {
    String escaped = text.replace("\\", "\\\\").replace("'", "\\'");
    return "'" + escaped.replace("\n", "\\n").replace("\t", "\\t").replaceAll("\\p{Cc}", "?") + "'";
  }

  String name(Column column) {
    return names.computeIfAbsent(
        column,
        unnamed -> {
          int count = hintCounts.merge(unnamed.toString(), 1, Integer::sum);
          return count == 1 ? unnamed.toString() : unnamed + "~" + count;
        });
  }

  String print(Expr expression) {
    return expression.accept(this);
  }

  String list(List<Expr> expressions) {
    return String.join(", ", expressions.stream().map(this::print).toList());
  }

  String assignment(Assignment assignment) {
    String value = print(assignment.value());
    return name(assignment.column()) + " = " + value;
  }

  private String operand(Expr expression) {
    boolean loose =
        expression instanceof Expr.Logic
            || expression instanceof Expr.In
            || expression instanceof Expr.IsNull
            || expression instanceof Expr.Cast
            || (expression instanceof Expr.Call call && isOperator(call));
    return loose ? "(" + print(expression) + ")" : print(expression);
  }

  private static boolean isOperator(Expr.Call call) {
    return !Character.isLetter(call.routine().name().charAt(0));
  }

  private static String literal(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    String text = TextWriter.toText(value).toString();
    return value instanceof Number || value instanceof Boolean ? text : quote(text);
  }

  /** The steps of a nested plan, which the final one follows. */
  private String nested(Plan rows, Expr result) {
    StringJoiner text = new StringJoiner("; ");
    Walk.nodes(List.of(rows)).forEach(node -> node.accept(steps).forEach(text::add));
    return text.add(print(result)).toString();
  }

  @Override
  public String ref(Expr.Ref ref) {
    return name(ref.column());
  }

  @Override
  public String constant(Expr.Constant constant) {
    return literal(constant.value());
  }

  @Override
  public String call(Expr.Call call) {
    String name = call.routine().name();
    List<Expr> arguments = call.arguments();
    if (isOperator(call) && arguments.size() == 2) {
      return operand(arguments.get(0)) + " " + name + " " + operand(arguments.get(1));
    }
    return name + "(" + list(arguments) + ")";
  }

  @Override
  public String cast(Expr.Cast cast) {
    return "(" + cast.type().kind() + ") " + operand(cast.value());
  }

  @Override
  public String logic(Expr.Logic logic) {
    StringJoiner text = new StringJoiner(logic.isAnd() ? " and " : " or ");
    logic
        .terms()
        .forEach(term -> text.add(term instanceof Expr.Logic ? operand(term) : print(term)));
    return text.toString();
  }

  @Override
  public String in(Expr.In in) {
    List<String> choices = in.choices().stream().map(ExprPrinter::literal).toList();
    return operand(in.value()) + " in (" + String.join(", ", choices) + ")";
  }

  @Override
  public String conditional(Expr.If conditional) {
    return "("
        + print(conditional.condition())
        + " ? "
        + print(conditional.then())
        + " : "
        + print(conditional.otherwise())
        + ")";
  }

  @Override
  public String isNull(Expr.IsNull test) {
    return operand(test.value()) + " is null";
  }

  @Override
  public String let(Expr.Let let) {
    return "(let " + assignment(let.binding()) + " in " + print(let.body()) + ")";
  }

  @Override
  public String makeTuple(Expr.MakeTuple tuple) {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    tuple.members().forEach(each -> text.add(print(each.value()) + (each.spread() ? ".*" : "")));
    return text.toString();
  }

  @Override
  public String tupleGet(Expr.TupleGet get) {
    return operand(get.tuple()) + ".$" + get.index();
  }

  @Override
  public String collect(Expr.Collect collect) {
    return "{" + nested(collect.rows(), collect.row()) + "}";
  }

  @Override
  public String fold(Expr.Fold fold) {
    String reduction = fold.reduction().name().toLowerCase(Locale.ROOT);
    return reduction + "{" + nested(fold.rows(), fold.value()) + "}";
  }
}
