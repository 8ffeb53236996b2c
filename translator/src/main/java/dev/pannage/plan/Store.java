package dev.pannage.plan;

import dev.pannage.io.PartFormat;
import dev.pannage.io.Target;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A root of the plan, which prints a tuple for each row.
 *
 * @param target where a STORE writes; null for a DUMP
 * @param layout what prints a DUMP's binary rows; null if generated code prints them as Pig does
 * @param subject the relation as the script wrote it; null once the plan has been rewritten
 */
public record Store(
    Origin origin,
    Plan input,
    Expr row,
    @Nullable Target target,
    @Nullable PartFormat layout,
    @Nullable Derivation subject)
    implements Plan {
  public Store(Origin origin, Plan input, Expr row, @Nullable Target target) {
    this(origin, input, row, target, null, null);
  }

  /** The root of a job that starts under these properties. */
  public Store configured(Map<String, String> properties) {
    return target == null ? this : new Store(origin, input, row, target.configured(properties));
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
  public boolean passesThrough() {
    return false;
  }

  @Override
  public Plan map(UnaryOperator<Plan> inputs, UnaryOperator<Expr> expressions) {
    return new Store(origin, inputs.apply(input), expressions.apply(row), target, layout, null);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.store(this);
  }
}
