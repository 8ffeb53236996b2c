package dev.pannage.physical;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.PythonStep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A point in a pipeline. Each row that gets here goes to all its exits and all its next steps. */
public final class Step {
  /** A Filter, Compute, Unnest, Limit, Rank, Scalar or Union; null at a pipeline's root. */
  public final @Nullable Plan node;

  /** A Union's outputs, in terms of the branch that this step is on. */
  public final List<Assignment> renamed;

  public final List<Step> next = new ArrayList<>();
  public final List<Exit> exits = new ArrayList<>();
  final Pipeline pipeline;

  Step(Pipeline pipeline, @Nullable Plan node, List<Assignment> renamed) {
    this.pipeline = pipeline;
    this.node = node;
    this.renamed = renamed;
  }

  Stage stage() {
    return pipeline.stage;
  }

  /** The one step to which all rows go from here, through a fused join too. */
  @Nullable Step onlyNext() {
    if (next.size() + exits.size() != 1) {
      return null;
    }
    if (exits.isEmpty()) {
      return next.get(0);
    }
    return exits.get(0).to() instanceof Pipeline fused && fused.head instanceof Head.Joined
        ? fused.root
        : null;
  }

  static List<Step> allThen(List<Step> steps, Plan following) {
    return steps.stream().map(step -> step.then(following)).toList();
  }

  Edge send(List<Column> columns, Edge.Route route, int receivers) {
    Edge edge = stage().newOutput(route, receivers);
    exits.add(new Exit.Plain(columns, edge));
    return edge;
  }

  /** The step at which the command's lines come back. */
  Step through(Pipe pipe) {
    Pipeline output = new Pipeline(stage(), pipe.origin(), new Head.Piped(pipe));
    exits.add(new Exit.ToCommand(pipe, output));
    return output.root;
  }

  /** The step at which the rows of a {@link PythonStep} come back, with those columns. */
  Step throughPython(Plan.Compute compute, List<Column> passed) {
    PythonStep python = requireNonNull(PythonStep.of(compute));
    Head head = new Head.Answered(python.call(), prepend(python.result(), passed));
    Pipeline answered = new Pipeline(stage(), compute.origin(), head);
    exits.add(new Exit.Plain(prepend(python.arguments(), passed), answered));
    return answered.root;
  }

  private static List<Column> prepend(Column first, List<Column> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  Step then(Plan following) {
    return then(following, List.of());
  }

  Step then(Plan following, List<Assignment> assignments) {
    Step step = new Step(pipeline, following, assignments);
    next.add(step);
    return step;
  }
}
