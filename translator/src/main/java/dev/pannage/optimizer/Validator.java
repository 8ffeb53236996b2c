package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import dev.pannage.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks what the rules and the code generator rely on: scopes, types and the shapes of parts. */
final class Validator {
  private final Set<Column> defined = new HashSet<>();
  private final Set<Column> visible = new HashSet<>();
  private @Nullable Origin statement;
  private @Nullable String fault;

  /** A reader, with the expressions that it evaluates on the rows of one input. */
  private record Reader(Plan node, boolean isFirstInput, List<Expr> expressions) {}

  private record Visit(Plan node, Iterator<Reader> readers) {}

  private Validator() {}

  /** The first thing that is wrong with the plan; null if nothing is. */
  static @Nullable String fault(Graph graph) {
    IdentityHashMap<Plan, List<Reader>> readers = new IdentityHashMap<>();
    for (Plan node : graph.nodes()) {
      readers.put(node, new ArrayList<>());
      List<List<Expr>> expressions = Nodes.expressionsByInput(node);
      for (int i = 0; i < expressions.size(); i++) {
        requireNonNull(readers.get(node.inputs().get(i)))
            .add(new Reader(node, i == 0, expressions.get(i)));
      }
    }
    Validator validator = new Validator();
    for (Plan node : graph.nodes()) {
      if (!node.passesThrough() || node.inputs().isEmpty()) {
        validator.checkScope(node, readers);
      }
    }
    return validator.fault;
  }

  /** Walks the tree of nodes that see the columns of {@code start}, with those in view. */
  private void checkScope(Plan start, Map<Plan, List<Reader>> readers) {
    Deque<Visit> path = new ArrayDeque<>();
    enter(start);
    path.push(new Visit(start, requireNonNull(readers.get(start)).iterator()));
    while (!path.isEmpty()) {
      if (!path.element().readers.hasNext()) {
        path.pop().node.defines().forEach(visible::remove);
        continue;
      }
      Reader reader = path.element().readers.next();
      statement = reader.node.origin();
      if (!(reader.node instanceof Plan.Compute)) {
        reader.expressions.forEach(this::check);
      }
      if (reader.isFirstInput && reader.node.passesThrough()) {
        enter(reader.node);
        path.push(new Visit(reader.node, requireNonNull(readers.get(reader.node)).iterator()));
      }
    }
  }

  private void enter(Plan node) {
    if (node instanceof Plan.Compute compute) {
      compute.assignments().forEach(this::checkAndDefine);
      return;
    }
    statement = node.origin();
    node.defines().forEach(this::define);
    Nodes.assignments(node).forEach(each -> checkType(each.value(), each.column().type()));
    if (node instanceof Plan.Filter filter) {
      checkType(filter.condition(), Type.BOOLEAN);
    } else if (node instanceof Union union) {
      union.branches().forEach(branch -> checkTypes(branch.values(), union.outputs()));
    } else if (node instanceof Cogroup cogroup) {
      for (Cogroup.Input group : cogroup.groups()) {
        checkTypes(group.keys(), cogroup.keys());
        group.parts().forEach(this::checkPart);
      }
    }
  }

  private void checkPart(Assignment part) {
    Nested nested = Nested.of(part.value());
    if (nested == null) {
      require(false, "the part %s is neither a Collect nor a Fold", part.column());
      return;
    }
    Plan rows = nested.rows();
    boolean isBag = part.value() instanceof Expr.Collect;
    if (isBag && rows instanceof Plan.Distinct distinct) {
      boolean readsKeys = Set.copyOf(rows.defines()).containsAll(Exprs.reads(nested.result()));
      require(readsKeys, "the part %s reads more than its distinct values", part.column());
      rows = distinct.input();
    } else if (isBag && rows instanceof Plan.Order order && order.limit() != Plan.Order.UNLIMITED) {
      rows = order.input();
    }
    require(Nested.isRowWise(rows), "the part %s cannot be accumulated", part.column());
  }

  private void check(Expr expression) {
    Nested nested = Nested.of(expression);
    if (nested != null) {
      checkNested(nested);
    } else if (expression instanceof Expr.Ref ref) {
      require(visible.contains(ref.column()), "%s is read where it is not visible", ref.column());
    } else if (expression instanceof Expr.Let let) {
      checkAndDefine(let.binding());
      check(let.body());
      visible.remove(let.binding().column());
    } else {
      Walk.operands(expression).forEach(this::check);
    }
  }

  private void checkNested(Nested nested) {
    List<Column> inner = new ArrayList<>();
    for (Plan step : Nested.steps(nested.rows())) {
      if (!(step instanceof Plan.Compute)) {
        Walk.expressions(step).forEach(this::check);
      }
      if (!step.passesThrough()) {
        inner.forEach(visible::remove);
      }
      enter(step);
      inner.addAll(step.defines());
    }
    check(nested.result());
    inner.forEach(visible::remove);
  }

  private void checkAndDefine(Assignment assignment) {
    check(assignment.value());
    checkType(assignment.value(), assignment.column().type());
    define(assignment.column());
  }

  private void define(Column column) {
    require(defined.add(column), "%s is defined twice", column);
    visible.add(column);
  }

  private void checkTypes(List<Expr> values, List<Column> columns) {
    require(values.size() == columns.size(), "%s do not each have a value", columns);
    for (int i = 0; i < Math.min(values.size(), columns.size()); i++) {
      checkType(values.get(i), columns.get(i).type());
    }
  }

  private void checkType(Expr value, Type wanted) {
    boolean fits = Types.isUntyped(wanted) || value.type().is(wanted.kind()) || Nulls.isNull(value);
    require(fits, "a value of another type stands for a %s", wanted.kind());
  }

  private void require(boolean holds, String complaint, Object subject) {
    if (!holds && fault == null) {
      fault = complaint.replace("%s", subject.toString()) + ", at " + statement;
    }
  }
}
