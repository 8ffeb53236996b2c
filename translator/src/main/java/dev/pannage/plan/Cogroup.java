package dev.pannage.plan;

import dev.pannage.call.UserCall;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One row for each distinct key. Keys that hold a null never match across inputs. GROUP ALL has no
 * keys, and gives no row for no input.
 */
public record Cogroup(Origin origin, List<Input> groups, List<Column> keys, int parallel)
    implements Plan {
  /**
   * One grouped relation, whose keys have the types of the key columns.
   *
   * <p>Each part is a {@link Expr.Collect} or a {@link Expr.Fold} whose Unit stands for all the
   * rows of the group, with the columns of {@code plan}. So the group's bag is {@code Collect(Unit,
   * row)}. A part's plan is a chain of Filter, Compute and Unnest. That of a Collect may end in a
   * Distinct, and then its row reads only the Distinct's columns; or in an Order that has a limit.
   */
  public record Input(Plan plan, List<Expr> keys, List<Assignment> parts) {}

  /** Whether a user's partitioner chooses the task of each key. */
  public boolean isPlacedByUser() {
    return !keys.isEmpty()
        && groups.stream()
            .allMatch(input -> input.keys.get(0).userCall(UserCall.Mode.PARTITION) != null);
  }

  @Override
  public List<Plan> inputs() {
    return groups.stream().map(Input::plan).toList();
  }

  @Override
  public List<Column> defines() {
    return Stream.concat(
            keys.stream(),
            groups.stream().flatMap(input -> Assignment.columns(input.parts).stream()))
        .toList();
  }

  @Override
  public boolean passesThrough() {
    return false;
  }

  @Override
  public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
    List<Input> mapped =
        groups.stream()
            .map(
                each ->
                    new Input(
                        inputs.apply(each.plan),
                        Expr.mapAll(each.keys, expressions),
                        Assignment.mapAll(each.parts, expressions)))
            .toList();
    return new Cogroup(origin, mapped, keys, parallel);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.cogroup(this);
  }
}
