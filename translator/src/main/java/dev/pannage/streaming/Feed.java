package dev.pannage.streaming;

import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;

/** A LOAD that is read as a stream. */
public final class Feed {
  private final String name;
  private final boolean isEndless;
  final Plan.Load load;
  final Column place = new Column("place", Type.INT);

  /** The calls that move clocks by its rows before anything can drop them. */
  final List<Expr> notices = new ArrayList<>();

  /** Whether its rows reach a window. */
  boolean isGated;

  Feed(String name, Plan.Load load, boolean isEndless) {
    this.name = name;
    this.load = load;
    this.isEndless = isEndless;
  }

  /** No other LOAD or windowed statement of the job has it. */
  public String name() {
    return name;
  }

  /** False for a bounded input that is united or grouped with a stream. */
  public boolean isEndless() {
    return isEndless;
  }

  public boolean isGated() {
    return isGated;
  }

  public Origin origin() {
    return load.origin();
  }

  /** What must stay the same for its position in a savepoint to mean anything. */
  public String fingerprint() {
    return Fingerprint.digest(isEndless + load.source().location());
  }
}
