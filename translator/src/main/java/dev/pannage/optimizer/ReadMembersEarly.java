package dev.pannage.optimizer;

import dev.pannage.data.Text;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes members out of a tuple, and values out of a map, before an exchange that would otherwise
 * send all of it. Both give null for null, so the padding of an outer join comes out the same.
 */
final class ReadMembersEarly implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Hoisting hoisting = new Hoisting();
    for (Plan node : graph.nodes()) {
      if (node instanceof Join || node instanceof Plan.Scalar) {
        for (Assignment output : Nodes.assignments(node)) {
          if (Exprs.isAccess(output.value()) || isOneSpreadColumn(output.value())) {
            hoisting.plan(output.column(), graph.uses());
          }
        }
      } else if (node instanceof Plan.Load || node instanceof Pipe || Nodes.isRowWise(node)) {
        for (Column column : node.defines()) {
          if (!graph.uses().isReadInPlace(column)) {
            hoisting.plan(column, graph.uses());
          }
        }
      }
    }
    return hoisting.members.isEmpty() ? graph : Rewriter.apply(graph, hoisting);
  }

  private static boolean isOneSpreadColumn(Expr value) {
    return value instanceof Expr.MakeTuple tuple
        && tuple.members().size() == 1
        && Tuples.isPlain(tuple);
  }

  /** What tells one access to a container from another; null for any other reader. */
  private static @Nullable String selector(Object reader) {
    if (reader instanceof Expr.TupleGet get) {
      return "$" + get.index() + ":" + get.type().kind();
    }
    Text key = PruneMaps.constantKey(reader);
    return key == null ? null : "#" + key;
  }

  private static final class Hoisting implements Rule {
    private final Map<Column, Map<String, Assignment>> members = new HashMap<>();

    void plan(Column container, Uses uses) {
      Map<String, Assignment> accesses = new LinkedHashMap<>();
      for (Object reader : uses.readers(container)) {
        String selector = selector(reader);
        if (selector == null) {
          return;
        }
        String hint =
            reader instanceof Expr.TupleGet get
                ? Tuples.name(container.type().members(), get.index())
                : container + selector;
        accesses.putIfAbsent(selector, Assignment.of(hint, (Expr) reader));
      }
      if (!accesses.isEmpty()) {
        members.put(container, accesses);
      }
    }

    private Collection<Assignment> membersOf(Column container) {
      return members.getOrDefault(container, Map.of()).values();
    }

    @Override
    public Plan node(Plan node, RuleContext context) {
      if (node instanceof Plan.Load || node instanceof Pipe || node instanceof Plan.Unnest) {
        return Nodes.compute(node.origin(), node, List.copyOf(membersOf(node.defines().get(0))));
      }
      return Nodes.replaceAssignments(
          node,
          container -> {
            List<Assignment> all = new ArrayList<>(List.of(container));
            Copier copier = new Copier();
            if (!(node instanceof Plan.Compute)) {
              copier.replace(container.column(), container.value());
            }
            membersOf(container.column()).forEach(member -> all.add(member.map(copier::copy)));
            return all;
          });
    }

    @Override
    public Expr expression(Expr expression, RuleContext context) {
      String selector = selector(expression);
      if (selector != null && Walk.operands(expression).get(0) instanceof Expr.Ref container) {
        Assignment member = members.getOrDefault(container.column(), Map.of()).get(selector);
        return member == null ? expression : member.column().ref();
      }
      return expression;
    }
  }
}
