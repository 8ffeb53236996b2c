package dev.pannage.ast;

import dev.pannage.diagnostic.Span;
import dev.pannage.type.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression or a condition. Parentheses that only group leave no node. */
public sealed interface Expression {
  Span span();

  <R> R accept(Visitor<R> visitor);

  /**
   * A scalar constant. A minus sign is a {@link Negate}, except on the least int and long.
   *
   * @param value a Boolean, Integer, Long, Float, Double, BigInteger, BigDecimal or String; null
   *     for {@link Kind#NULL}
   */
  record Literal(Span span, Kind kind, @Nullable Object value) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.literal(this);
    }
  }

  /** A field, nested alias or relation, such as {@code a::b}. The keyword is always "group". */
  record Name(Span span, String name) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.name(this);
    }
  }

  /** {@code $3}. */
  record Position(Span span, int index) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.position(this);
    }
  }

  /** {@code a..b}, whose ends are names or positions, or null if open; {@code *} has no end. */
  record Range(Span span, @Nullable Expression first, @Nullable Expression last)
      implements Expression {
    public boolean isStar() {
      return first == null && last == null;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.range(this);
    }
  }

  /** {@code x.a} or {@code x.(a, $1)}; the fields are names or positions. */
  record Project(Span span, Expression input, List<Expression> fields) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.project(this);
    }
  }

  /** {@code m#'key'}; the key is null for {@code m#null}. */
  record Lookup(Span span, Expression map, @Nullable String key) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.lookup(this);
    }
  }

  /** A call of a function with a dotted name. */
  record Call(Span span, Word function, List<Expression> arguments) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.call(this);
    }
  }

  /**
   * {@code (a, b)}, <code>{a, b}</code>, {@code [k, v]} or {@code ['k'#v]}; a map's keys and values
   * alternate. As in Pig, one constant in parentheses is a tuple, and {@code (-1)} is not.
   */
  record Construct(Span span, Kind kind, List<Expression> items) implements Expression {
    /** Whether Pig takes this for a constant, and not for a call of TOTUPLE, TOBAG or TOMAP. */
    public boolean isConstant() {
      for (Expression item : items) {
        if (!isConstant(item)) {
          return false;
        }
      }
      return true;
    }

    private static boolean isConstant(Expression item) {
      return item instanceof Literal literal
          ? literal.kind != Kind.BIGINTEGER && literal.kind != Kind.BIGDECIMAL
          : item instanceof Construct inner && inner.isConstant();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.construct(this);
    }
  }

  record Cast(Span span, FieldDecl target, Expression input) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.cast(this);
    }
  }

  record Negate(Span span, Expression input) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.negate(this);
    }
  }

  /** Arithmetic, a comparison or MATCHES. */
  record Binary(Span span, Operator operator, Expression left, Expression right)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.binary(this);
    }
  }

  record And(Span span, List<Expression> terms) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.and(this);
    }
  }

  record Or(Span span, List<Expression> terms) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.or(this);
    }
  }

  /** Also wraps the positive form in IS NOT NULL, NOT IN and NOT MATCHES. */
  record Not(Span span, Expression input) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.not(this);
    }
  }

  record IsNull(Span span, Expression input) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.isNull(this);
    }
  }

  record In(Span span, Expression input, List<Expression> values) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.in(this);
    }
  }

  /** {@code (test ? ifTrue : ifFalse)}. */
  record Conditional(Span span, Expression test, Expression ifTrue, Expression ifFalse)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.conditional(this);
    }
  }

  /** With a subject, each branch's {@code when} is a value to compare; without, a condition. */
  record Case(
      Span span,
      @Nullable Expression subject,
      List<Branch> branches,
      @Nullable Expression otherwise)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.caseOf(this);
    }
  }

  record Branch(Expression when, Expression then) {}

  enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    MODULO("%"),
    EQUAL("=="),
    NOT_EQUAL("!="),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    MATCHES("MATCHES");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }

    public boolean isArithmetic() {
      return compareTo(MODULO) <= 0;
    }
  }

  interface Visitor<R> {
    R literal(Literal node);

    R name(Name node);

    R position(Position node);

    R range(Range node);

    R project(Project node);

    R lookup(Lookup node);

    R call(Call node);

    R construct(Construct node);

    R cast(Cast node);

    R negate(Negate node);

    R binary(Binary node);

    R and(And node);

    R or(Or node);

    R not(Not node);

    R isNull(IsNull node);

    R in(In node);

    R conditional(Conditional node);

    R caseOf(Case node);
  }
}
