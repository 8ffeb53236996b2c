package dev.pannage.plan;

import dev.pannage.aggregate.Reduction;
import dev.pannage.builtin.Routine;
import dev.pannage.call.UserCall;
import dev.pannage.diagnostic.Span;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression. Every conversion is an explicit {@link Cast}, except that a value of any type
 * may stand where a bytearray is wanted. A {@link Collect} or a {@link Fold} holds a nested plan,
 * which starts at a {@link Plan.Unit} and sees every column that the expression sees.
 */
public sealed interface Expr {
  Type type();

  /** A copy with each direct operand rewritten, and the nested plan if there is one. */
  Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested);

  <R> R accept(ExprVisitor<R> visitor);

  static List<Expr> mapAll(List<Expr> expressions, UnaryOperator<Expr> rewrite) {
    return expressions.stream().map(rewrite).toList();
  }

  /** The call of users' code in this mode that the expression is, if it is one. */
  default @Nullable UserCall userCall(UserCall.Mode mode) {
    UserCall user = this instanceof Call call ? call.routine().user() : null;
    return user != null && user.mode() == mode ? user : null;
  }

  /** Whether it is a call that can fail, or need not give the same twice. */
  default boolean isImpureCall() {
    return this instanceof Call call && (call.routine().fails() || !call.routine().deterministic());
  }

  /** The value of a column. */
  record Ref(Column column) implements Expr {
    @Override
    public Type type() {
      return column.type();
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return this;
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.ref(this);
    }
  }

  /** A value in the boxed form of {@link Values#javaClass}. */
  record Constant(@Nullable Object value, Type type) implements Expr {
    public static final Constant TRUE = new Constant(true, Type.BOOLEAN);
    public static final Constant FALSE = new Constant(false, Type.BOOLEAN);

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return this;
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.constant(this);
    }
  }

  /**
   * A builtin or an operator. The type is of the kind that the method returns, unless that is
   * {@code Object}, whose value is then trusted to be of the type.
   *
   * @param options the arguments that DEFINE gave the function
   */
  record Call(Span span, Routine routine, List<String> options, List<Expr> arguments, Type type)
      implements Expr {
    /** A call of users' code. Its signature tells it from calls of other functions. */
    public static Call of(Span span, UserCall user, List<Expr> arguments, Type type) {
      return new Call(span, Routine.of(user), List.of(user.setup().signature()), arguments, type);
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new Call(span, routine, options, mapAll(arguments, operands), type);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.call(this);
    }
  }

  /** Pig's cast. To bytearray it changes only the static type. */
  record Cast(Span span, Expr value, Type type) implements Expr {
    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new Cast(span, operands.apply(value), type);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.cast(this);
    }
  }

  /** AND or OR in three-valued logic, which stops at the first term that decides it. */
  record Logic(boolean isAnd, List<Expr> terms) implements Expr {
    @Override
    public Type type() {
      return Type.BOOLEAN;
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new Logic(isAnd, mapAll(terms, operands));
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.logic(this);
    }
  }

  /** Whether a value equals one of some constants of its type, none of them null; null for null. */
  record In(Expr value, List<Object> choices) implements Expr {
    @Override
    public Type type() {
      return Type.BOOLEAN;
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new In(operands.apply(value), choices);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.in(this);
    }
  }

  /** The conditional, which is null if its condition is. Both branches are of the type's kind. */
  record If(Expr condition, Expr then, Expr otherwise, Type type) implements Expr {
    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new If(
          operands.apply(condition), operands.apply(then), operands.apply(otherwise), type);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.conditional(this);
    }
  }

  /** IS NULL. */
  record IsNull(Expr value) implements Expr {
    @Override
    public Type type() {
      return Type.BOOLEAN;
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new IsNull(operands.apply(value));
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.isNull(this);
    }
  }

  /** Evaluates a value once for a body that uses it several times. */
  record Let(Assignment binding, Expr body) implements Expr {
    @Override
    public Type type() {
      return body.type();
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new Let(binding.map(operands), operands.apply(body));
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.let(this);
    }
  }

  /** A tuple, which is never null. */
  record MakeTuple(List<Member> members, Type type) implements Expr {
    /** A spread member is a tuple that gives all its members, or one null if it is null. */
    public record Member(Expr value, boolean spread) {}

    public static MakeTuple of(List<Expr> values) {
      return new MakeTuple(
          values.stream().map(value -> new Member(value, false)).toList(),
          Type.tuple(values.stream().map(value -> Field.unnamed(value.type())).toList()));
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new MakeTuple(
          members.stream()
              .map(each -> new Member(operands.apply(each.value), each.spread))
              .toList(),
          type);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.makeTuple(this);
    }
  }

  /** A member, trusted to be of the type; null if the tuple is null or too short. */
  record TupleGet(Expr tuple, int index, Type type) implements Expr {
    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new TupleGet(operands.apply(tuple), index, type);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.tupleGet(this);
    }
  }

  /** A bag, never null, with the tuple {@code row} for each row of a nested plan. */
  record Collect(Plan rows, Expr row, Type type) implements Expr {
    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new Collect(nested.apply(rows), operands.apply(row), type);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.collect(this);
    }
  }

  /** Reduces the values that are not null, one for each row of a nested plan. */
  record Fold(Reduction reduction, Plan rows, Expr value) implements Expr {
    @Override
    public Type type() {
      return reduction.counts() ? Type.LONG : value.type();
    }

    /** Whether its partial results are longs or doubles, which can be merged in place. */
    public boolean hasFixedWidth() {
      Type type = type();
      return type.is(Kind.INT) || type.is(Kind.LONG) || type.is(Kind.FLOAT) || type.is(Kind.DOUBLE);
    }

    @Override
    public Expr map(UnaryOperator<Expr> operands, UnaryOperator<Plan> nested) {
      return new Fold(reduction, nested.apply(rows), operands.apply(value));
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.fold(this);
    }
  }
}
