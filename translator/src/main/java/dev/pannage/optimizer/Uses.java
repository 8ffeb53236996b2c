package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who reads each column, and from where.
 *
 * <p>A frame is a stretch of plan in which each row is handled at most once and never sent. A new
 * one starts after each Unnest and each exchange. Work can move within a frame for free; across
 * frames it would be repeated, or its inputs would have to travel.
 */
final class Uses {
  private static final class Use {
    /** The expression or node that holds each reference. */
    final List<Object> readers = new ArrayList<>(2);

    final Object frame;
    final boolean nested;
    boolean far;

    Use(Object frame, boolean nested) {
      this.frame = frame;
      this.nested = nested;
    }
  }

  private final Map<Column, Use> uses = new HashMap<>();
  private final Map<Column, Nested> scans = new HashMap<>();

  Uses(List<Plan> nodes) {
    IdentityHashMap<Plan, Object> frames = new IdentityHashMap<>();
    for (Plan node : nodes) {
      List<Plan> inputs = node.inputs();
      if (!(node instanceof Plan.Compute)) {
        List<List<Expr>> expressions = Nodes.expressionsByInput(node);
        for (int i = 0; i < inputs.size(); i++) {
          for (Expr expression : expressions.get(i)) {
            read(expression, node, requireNonNull(frames.get(inputs.get(i))));
          }
        }
      }
      Object frame = keepsFrame(node) ? requireNonNull(frames.get(inputs.get(0))) : node;
      frames.put(node, frame);
      define(node, frame, false);
    }
  }

  /** The expression or the node that holds each reference to the column. */
  List<Object> readers(Column column) {
    Use use = uses.get(column);
    return use == null ? List.of() : use.readers;
  }

  /** Whether every reader is in the frame that defines the column. */
  boolean isReadInPlace(Column column) {
    Use use = uses.get(column);
    return use != null && !use.far;
  }

  /** Whether a Let or a nested plan defines the column. */
  boolean isNested(Column column) {
    Use use = uses.get(column);
    return use != null && use.nested;
  }

  /** The Collect or Fold, other than a Cogroup's part, whose plan starts with this Unnest. */
  @Nullable Nested startedBy(Plan.Unnest unnest) {
    return scans.get(unnest.row());
  }

  private static boolean keepsFrame(Plan node) {
    return node instanceof Plan.Filter || node instanceof Plan.Compute;
  }

  private void define(Plan node, Object frame, boolean nested) {
    if (node instanceof Plan.Compute compute) {
      for (Assignment assignment : compute.assignments()) {
        read(assignment.value(), node, frame);
        uses.put(assignment.column(), new Use(frame, nested));
      }
      return;
    }
    for (Column column : node.defines()) {
      uses.put(column, new Use(frame, nested));
    }
  }

  private void read(Expr expression, Object reader, Object frame) {
    Nested nested = Nested.of(expression);
    if (nested != null) {
      readNested(nested, reader instanceof Cogroup cogroup && isPart(nested, cogroup), frame);
    } else if (expression instanceof Expr.Ref ref) {
      Use use = uses.get(ref.column());
      if (use != null) {
        use.readers.add(reader);
        use.far |= use.frame != frame;
      }
    } else if (expression instanceof Expr.Let let) {
      read(let.binding().value(), let, frame);
      uses.put(let.binding().column(), new Use(frame, true));
      read(let.body(), let, frame);
    } else {
      for (Expr operand : Walk.operands(expression)) {
        read(operand, expression, frame);
      }
    }
  }

  private static boolean isPart(Nested nested, Cogroup cogroup) {
    for (Cogroup.Input group : cogroup.groups()) {
      for (Expr key : group.keys()) {
        if (key == nested.whole()) {
          return false;
        }
      }
    }
    return true;
  }

  private void readNested(Nested nested, boolean isPart, Object outerFrame) {
    List<Plan> steps = Nested.steps(nested.rows());
    if (!isPart && !steps.isEmpty() && steps.get(0) instanceof Plan.Unnest scan) {
      scans.put(scan.row(), nested);
    }
    Object frame = outerFrame;
    for (Plan step : steps) {
      if (!(step instanceof Plan.Compute)) {
        for (Expr expression : Walk.expressions(step)) {
          read(expression, step, frame);
        }
      }
      frame = keepsFrame(step) ? frame : step;
      define(step, frame, true);
    }
    read(nested.result(), nested.whole(), frame);
  }
}
