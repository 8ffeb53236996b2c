package dev.pannage.plan;

import dev.pannage.command.StreamedCommand;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A STREAM. It prints a tuple for each row into a command, and gives each line that comes back as a
 * tuple of bytearrays. The command may see the order of the rows, so no step moves across it.
 */
public record Pipe(Origin origin, Plan input, Expr sent, StreamedCommand command, Column row)
    implements Plan {
  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }

  @Override
  public List<Column> defines() {
    return List.of(row);
  }

  @Override
  public boolean passesThrough() {
    return false;
  }

  @Override
  public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
    return new Pipe(origin, inputs.apply(input), expressions.apply(sent), command, row);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.pipe(this);
  }
}
