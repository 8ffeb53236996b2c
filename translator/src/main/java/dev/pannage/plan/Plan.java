package dev.pannage.plan;

import dev.pannage.io.Input;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A node of a DAG. Track nodes by identity: a record's {@code equals} walks a shared input once for
 * each path.
 *
 * <p>There is no projection. A node that {@link #passesThrough} adds its columns to those of its
 * first input, and the others have only their own; what nothing reads is never computed or sent. A
 * nested plan holds only Unit, Filter, Compute, Unnest, Limit, Order and Distinct.
 */
public sealed interface Plan
    permits Plan.Unit,
        Plan.Load,
        Plan.Filter,
        Plan.Compute,
        Plan.Unnest,
        Plan.Limit,
        Plan.Order,
        Plan.Rank,
        Plan.Distinct,
        Plan.Scalar,
        Cogroup,
        Join,
        Union,
        Pipe,
        Store {
  /** The value of {@code parallel} where the script has no PARALLEL. */
  int DEFAULT_PARALLEL = 0;

  Origin origin();

  List<Plan> inputs();

  /** The columns that this node adds. */
  List<Column> defines();

  default boolean passesThrough() {
    return true;
  }

  /** A copy with each input and each of its own expressions rewritten, inputs first. */
  Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions);

  <R> R accept(PlanVisitor<R> visitor);

  /** One row, at which a nested plan starts. */
  record Unit(Origin origin) implements Plan {
    @Override
    public List<Plan> inputs() {
      return List.of();
    }

    @Override
    public List<Column> defines() {
      return List.of();
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return this;
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.unit(this);
    }
  }

  /** Gives each line or row as a tuple, which is built only if it is used whole. */
  record Load(Origin origin, Input source, Column row) implements Plan {
    @Override
    public List<Plan> inputs() {
      return List.of();
    }

    @Override
    public List<Column> defines() {
      return List.of(row);
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return this;
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.load(this);
    }
  }

  /** Keeps the rows whose condition is true; false and null both drop the row. */
  record Filter(Origin origin, Plan input, Expr condition) implements Plan {
    /** Whether it fails the job where another would drop the row. */
    public boolean isAssertion() {
      return origin.verb().equals("ASSERT");
    }

    @Override
    public List<Plan> inputs() {
      return List.of(input);
    }

    @Override
    public List<Column> defines() {
      return List.of();
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Filter(origin, inputs.apply(input), expressions.apply(condition));
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.filter(this);
    }
  }

  /** Evaluates its assignments in order; each sees those before it. */
  record Compute(Origin origin, Plan input, List<Assignment> assignments) implements Plan {
    @Override
    public List<Plan> inputs() {
      return List.of(input);
    }

    @Override
    public List<Column> defines() {
      return Assignment.columns(assignments);
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Compute(origin, inputs.apply(input), Assignment.mapAll(assignments, expressions));
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.compute(this);
    }
  }

  /**
   * Repeats a row for each tuple of a bag.
   *
   * @param padsNull whether a null bag gives one row, whose tuple is null, or none
   */
  record Unnest(Origin origin, Plan input, Expr bag, Column row, boolean padsNull) implements Plan {
    @Override
    public List<Plan> inputs() {
      return List.of(input);
    }

    @Override
    public List<Column> defines() {
      return List.of(row);
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Unnest(origin, inputs.apply(input), expressions.apply(bag), row, padsNull);
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.unnest(this);
    }
  }

  /** Keeps the first rows. The count is a long that is the same for every row; null keeps none. */
  record Limit(Origin origin, Plan input, Expr count) implements Plan {
    @Override
    public List<Plan> inputs() {
      return List.of(input);
    }

    @Override
    public List<Column> defines() {
      return List.of();
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Limit(origin, inputs.apply(input), expressions.apply(count));
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.limit(this);
    }
  }

  /** A stable sort that keeps its first {@code limit} rows. */
  record Order(Origin origin, Plan input, List<SortKey> keys, long limit, int parallel)
      implements Plan {
    public static final long UNLIMITED = Long.MAX_VALUE;

    @Override
    public List<Plan> inputs() {
      return List.of(input);
    }

    @Override
    public List<Column> defines() {
      return List.of();
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Order(
          origin, inputs.apply(input), SortKey.mapAll(keys, expressions), limit, parallel);
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.order(this);
    }
  }

  /** Numbers rows with a long, from 1: in the order of the keys, or as they come if it has none. */
  record Rank(
      Origin origin, Plan input, List<SortKey> keys, boolean dense, Column rank, int parallel)
      implements Plan {
    @Override
    public List<Plan> inputs() {
      return List.of(input);
    }

    @Override
    public List<Column> defines() {
      return List.of(rank);
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Rank(
          origin, inputs.apply(input), SortKey.mapAll(keys, expressions), dense, rank, parallel);
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.rank(this);
    }
  }

  /** One row for each distinct combination of the keys. */
  record Distinct(Origin origin, Plan input, List<Assignment> keys, int parallel) implements Plan {
    /** The grouping that gives the same rows. */
    public Cogroup asCogroup() {
      Cogroup.Input rows = new Cogroup.Input(input, Assignment.values(keys), List.of());
      return new Cogroup(origin, List.of(rows), defines(), parallel);
    }

    @Override
    public List<Plan> inputs() {
      return List.of(input);
    }

    @Override
    public List<Column> defines() {
      return Assignment.columns(keys);
    }

    @Override
    public boolean passesThrough() {
      return false;
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Distinct(
          origin, inputs.apply(input), Assignment.mapAll(keys, expressions), parallel);
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.distinct(this);
    }
  }

  /**
   * Adds values of another relation's only row: nulls if it has none, and a failure if it has two.
   * The origin is the place that uses the relation, under the relation's alias.
   */
  record Scalar(Origin origin, Plan input, Plan relation, List<Assignment> values) implements Plan {
    @Override
    public List<Plan> inputs() {
      return List.of(input, relation);
    }

    @Override
    public List<Column> defines() {
      return Assignment.columns(values);
    }

    @Override
    public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Scalar(
          origin,
          inputs.apply(input),
          inputs.apply(relation),
          Assignment.mapAll(values, expressions));
    }

    @Override
    public <R> R accept(PlanVisitor<R> visitor) {
      return visitor.scalar(this);
    }
  }
}
