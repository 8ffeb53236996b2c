package dev.pannage.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Pairs the rows whose keys are equal and hold no null. CROSS has no keys, and a join of more
 * relations is a chain.
 *
 * @param replicated whether the script says that the right side is small
 */
public record Join(Origin origin, Side left, Side right, boolean replicated, int parallel)
    implements Plan {
  /**
   * One joined relation. Both sides' keys have the same types.
   *
   * @param outputs evaluated before the join; null where only the other side has a row
   * @param preserved whether rows without a match are kept
   */
  public record Side(Plan plan, List<Expr> keys, List<Assignment> outputs, boolean preserved) {
    Side map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
      return new Side(
          inputs.apply(plan),
          Expr.mapAll(keys, expressions),
          Assignment.mapAll(outputs, expressions),
          preserved);
    }
  }

  @Override
  public List<Plan> inputs() {
    return List.of(left.plan, right.plan);
  }

  @Override
  public List<Column> defines() {
    return Stream.concat(left.outputs.stream(), right.outputs.stream())
        .map(Assignment::column)
        .toList();
  }

  @Override
  public boolean passesThrough() {
    return false;
  }

  @Override
  public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
    return new Join(
        origin,
        left.map(inputs, expressions),
        right.map(inputs, expressions),
        replicated,
        parallel);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.join(this);
  }
}
