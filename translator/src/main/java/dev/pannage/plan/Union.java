package dev.pannage.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The rows of all its branches. */
public record Union(Origin origin, List<Branch> branches, List<Column> outputs) implements Plan {
  /** A relation, with a value of the right type for each of the outputs. */
  public record Branch(Plan plan, List<Expr> values) {}

  /** The outputs, in terms of one branch. */
  public List<Assignment> renamed(Branch branch) {
    return IntStream.range(0, outputs.size())
        .mapToObj(i -> new Assignment(outputs.get(i), branch.values.get(i)))
        .toList();
  }

  @Override
  public List<Plan> inputs() {
    return branches.stream().map(Branch::plan).toList();
  }

  @Override
  public List<Column> defines() {
    return outputs;
  }

  @Override
  public boolean passesThrough() {
    return false;
  }

  @Override
  public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
    return new Union(
        origin,
        branches.stream()
            .map(each -> new Branch(inputs.apply(each.plan), Expr.mapAll(each.values, expressions)))
            .toList(),
        outputs);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.union(this);
  }
}
