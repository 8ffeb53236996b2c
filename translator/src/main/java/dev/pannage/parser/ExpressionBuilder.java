package dev.pannage.parser;

import dev.pannage.ast.Expression;
import dev.pannage.ast.Expression.And;
import dev.pannage.ast.Expression.Binary;
import dev.pannage.ast.Expression.Branch;
import dev.pannage.ast.Expression.Call;
import dev.pannage.ast.Expression.Case;
import dev.pannage.ast.Expression.Cast;
import dev.pannage.ast.Expression.Conditional;
import dev.pannage.ast.Expression.Construct;
import dev.pannage.ast.Expression.In;
import dev.pannage.ast.Expression.IsNull;
import dev.pannage.ast.Expression.Literal;
import dev.pannage.ast.Expression.Lookup;
import dev.pannage.ast.Expression.Name;
import dev.pannage.ast.Expression.Negate;
import dev.pannage.ast.Expression.Not;
import dev.pannage.ast.Expression.Operator;
import dev.pannage.ast.Expression.Or;
import dev.pannage.ast.Expression.Position;
import dev.pannage.ast.Expression.Project;
import dev.pannage.ast.Expression.Range;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.parser.PigLatinParser.ArgumentContext;
import dev.pannage.parser.PigLatinParser.ArgumentsContext;
import dev.pannage.parser.PigLatinParser.BagContext;
import dev.pannage.parser.PigLatinParser.CallContext;
import dev.pannage.parser.PigLatinParser.CaseOfContext;
import dev.pannage.parser.PigLatinParser.ColumnContext;
import dev.pannage.parser.PigLatinParser.ConjunctionContext;
import dev.pannage.parser.PigLatinParser.DisjunctionContext;
import dev.pannage.parser.PigLatinParser.EntryContext;
import dev.pannage.parser.PigLatinParser.ExpressionContext;
import dev.pannage.parser.PigLatinParser.MapContext;
import dev.pannage.parser.PigLatinParser.ParenthesesContext;
import dev.pannage.parser.PigLatinParser.PredicateContext;
import dev.pannage.parser.PigLatinParser.PrefixContext;
import dev.pannage.parser.PigLatinParser.ProductContext;
import dev.pannage.parser.PigLatinParser.ProjectionContext;
import dev.pannage.parser.PigLatinParser.ReferenceContext;
import dev.pannage.parser.PigLatinParser.SuffixContext;
import dev.pannage.parser.PigLatinParser.SumContext;
import dev.pannage.parser.PigLatinParser.TestContext;
import dev.pannage.parser.PigLatinParser.UnaryContext;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds expressions and conditions. */
final class ExpressionBuilder extends PigLatinParserBaseVisitor<Expression> {
  /** How many operators other than AND and OR may apply one on top of another. */
  private static final int MAX_DEPTH = 2_500;

  private final Source source;
  private int depth;

  ExpressionBuilder(Source source) {
    this.source = source;
  }

  List<Expression> arguments(@Nullable ArgumentsContext node) {
    return node == null ? List.of() : each(node.argument(), this::argument);
  }

  Expression argument(ArgumentContext node) {
    Expression first = node.expression() == null ? null : expression(node.expression());
    if (first != null && node.DOT_DOT() == null) {
      return first;
    }
    if (first != null && !isColumn(first)) {
      throw Source.syntaxError(first.span(), "a range starts at a field's name or position")
          .toException();
    }
    return new Range(
        source.span(node), first, node.column() == null ? null : column(node.column(), true));
  }

  static boolean isColumn(Expression expression) {
    return expression instanceof Name || expression instanceof Position;
  }

  Expression expression(ExpressionContext node) {
    List<Expression> parts = each(node.disjunction(), this::disjunction);
    return parts.size() == 1
        ? parts.get(0)
        : new Conditional(source.span(node), parts.get(0), parts.get(1), parts.get(2));
  }

  private Expression disjunction(DisjunctionContext node) {
    List<Expression> terms = each(node.conjunction(), this::conjunction);
    return terms.size() == 1 ? terms.get(0) : new Or(source.span(node), terms);
  }

  private Expression conjunction(ConjunctionContext node) {
    List<Expression> terms = each(node.predicate(), this::predicate);
    return terms.size() == 1 ? terms.get(0) : new And(source.span(node), terms);
  }

  private Expression predicate(PredicateContext node) {
    List<TerminalNode> negations = node.NOT();
    descend(negations.size(), node);
    Expression result = sum(node.sum());
    if (node.test() != null) {
      Span span = source.span(node.sum().getStart(), node.getStop());
      result = test(span, result, node.test());
      result = node.test().NOT() == null ? result : new Not(span, result);
    }
    for (int i = negations.size() - 1; i >= 0; i--) {
      result = new Not(source.span(negations.get(i).getSymbol(), node.getStop()), result);
    }
    depth -= negations.size();
    return result;
  }

  private Expression test(Span span, Expression left, TestContext node) {
    if (node.IS() != null) {
      return new IsNull(span, left);
    }
    if (node.IN() != null) {
      return new In(span, left, each(node.expression(), this::expression));
    }
    return new Binary(
        span,
        node.comparison == null ? Operator.MATCHES : operator(node.comparison),
        left,
        sum(node.sum()));
  }

  private Expression sum(SumContext node) {
    return chain(node, node.product(), node.operators, this::product);
  }

  private Expression product(ProductContext node) {
    return chain(node, node.unary(), node.operators, this::unary);
  }

  private <T extends ParserRuleContext> Expression chain(
      ParserRuleContext node,
      List<T> operands,
      List<Token> operators,
      Function<T, Expression> build) {
    descend(operators.size(), node);
    Expression result = build.apply(operands.get(0));
    for (int i = 0; i < operators.size(); i++) {
      T right = operands.get(i + 1);
      result =
          new Binary(
              source.span(node.getStart(), right.getStop()),
              operator(operators.get(i)),
              result,
              build.apply(right));
    }
    depth -= operators.size();
    return result;
  }

  private static Operator operator(Token token) {
    return switch (token.getType()) {
      case PigLatinParser.PLUS -> Operator.ADD;
      case PigLatinParser.MINUS -> Operator.SUBTRACT;
      case PigLatinParser.STAR -> Operator.MULTIPLY;
      case PigLatinParser.SLASH -> Operator.DIVIDE;
      case PigLatinParser.PERCENT -> Operator.MODULO;
      case PigLatinParser.EQUAL, PigLatinParser.EQ -> Operator.EQUAL;
      case PigLatinParser.NOT_EQUAL, PigLatinParser.NEQ -> Operator.NOT_EQUAL;
      case PigLatinParser.LESS, PigLatinParser.LT -> Operator.LESS;
      case PigLatinParser.LESS_OR_EQUAL, PigLatinParser.LTE -> Operator.LESS_OR_EQUAL;
      case PigLatinParser.GREATER, PigLatinParser.GT -> Operator.GREATER;
      case PigLatinParser.GREATER_OR_EQUAL, PigLatinParser.GTE -> Operator.GREATER_OR_EQUAL;
      default -> throw new IllegalArgumentException("not an operator: " + token.getText());
    };
  }

  private Expression unary(UnaryContext node) {
    List<PrefixContext> prefixes = node.prefix();
    descend(node.getChildCount() - 1, node);
    int pending = prefixes.size();
    Expression result;
    if (node.literal() == null) {
      result = suffixed(node);
    } else if (pending > 0
        && prefixes.get(pending - 1).MINUS() != null
        && Literals.needsMinus(node.literal().getText())) {
      pending--;
      result =
          Literals.number(
              "-" + node.literal().getText(),
              source.span(prefixes.get(pending).getStart(), node.getStop()));
    } else {
      result = literal(node.literal().getStart());
    }
    for (int i = pending - 1; i >= 0; i--) {
      PrefixContext prefix = prefixes.get(i);
      Span span = source.span(prefix.getStart(), node.getStop());
      result =
          prefix.MINUS() != null
              ? new Negate(span, result)
              : new Cast(span, new SchemaBuilder(source).castTarget(prefix.castType()), result);
    }
    depth -= node.getChildCount() - 1;
    return result;
  }

  private Expression suffixed(UnaryContext node) {
    Expression result = node.atom().accept(this);
    for (SuffixContext suffix : node.suffix()) {
      Span span = source.span(node.atom().getStart(), suffix.getStop());
      result =
          suffix.projection() != null
              ? project(span, result, suffix.projection(), false)
              : new Lookup(
                  span,
                  result,
                  suffix.STRING() == null ? null : source.string(suffix.STRING()).text());
    }
    return result;
  }

  Expression project(Span span, Expression input, ProjectionContext node, boolean mayBeAliases) {
    return new Project(span, input, each(node.column(), field -> column(field, mayBeAliases)));
  }

  Expression column(ColumnContext node, boolean mayBeAlias) {
    Span span = source.span(node);
    return node.POSITION() == null
        ? new Name(span, source.usedField(node.getStart(), mayBeAlias))
        : new Position(span, Literals.count(node.getText().substring(1), span));
  }

  private Literal literal(Token token) {
    Span span = source.span(token);
    return switch (token.getType()) {
      case PigLatinParser.NUMBER -> Literals.number(token.getText(), span);
      case PigLatinParser.STRING ->
          new Literal(span, Kind.CHARARRAY, Literals.string(token, source));
      case PigLatinParser.NULL -> new Literal(span, Kind.NULL, null);
      default -> new Literal(span, Kind.BOOLEAN, token.getType() == PigLatinParser.TRUE);
    };
  }

  @Override
  public Expression visitCall(CallContext node) {
    return new Call(
        source.span(node), source.word(node.functionName()), arguments(node.arguments()));
  }

  @Override
  public Expression visitReference(ReferenceContext node) {
    return column(node.column(), true);
  }

  @Override
  public Expression visitParentheses(ParenthesesContext node) {
    Construct tuple = new Construct(source.span(node), Kind.TUPLE, arguments(node.arguments()));
    boolean onlyGroups =
        tuple.items().size() == 1
            && !(tuple.items().get(0) instanceof Range)
            && !tuple.isConstant();
    return onlyGroups ? tuple.items().get(0) : tuple;
  }

  @Override
  public Expression visitBag(BagContext node) {
    return new Construct(source.span(node), Kind.BAG, arguments(node.arguments()));
  }

  @Override
  public Expression visitMap(MapContext node) {
    List<Expression> items = new ArrayList<>(arguments(node.arguments()));
    for (EntryContext entry : node.entry()) {
      items.add(literal(entry.getStart()));
      items.add(expression(entry.expression()));
    }
    return new Construct(source.span(node), Kind.MAP, List.copyOf(items));
  }

  @Override
  public Expression visitCaseOf(CaseOfContext node) {
    return new Case(
        source.span(node),
        node.subject == null ? null : expression(node.subject),
        each(
            node.when(),
            when -> new Branch(expression(when.expression(0)), expression(when.expression(1)))),
        node.otherwise == null ? null : expression(node.otherwise));
  }

  private void descend(int levels, ParserRuleContext node) {
    depth += levels;
    if (depth > MAX_DEPTH) {
      throw Diagnostic.error(
              ErrorCode.TOO_COMPLEX,
              source.span(node),
              "this expression chains more than %,d operators",
              MAX_DEPTH)
          .hint("compute parts of it in an earlier FOREACH")
          .toException();
    }
  }

  /** A loop, because a stream would multiply the stack that each level of nesting takes. */
  static <T, R> List<R> each(List<T> nodes, Function<T, R> build) {
    List<R> built = new ArrayList<>(nodes.size());
    for (T node : nodes) {
      built.add(build.apply(node));
    }
    return List.copyOf(built);
  }
}
