package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import java.util.HashMap;
import java.util.Map;

/** Reads the group's key in place of its copy in each tuple of a bag, which can then be pruned. */
final class ReadKeysFromGroup implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Redirect redirect = new Redirect();
    for (Plan node : graph.nodes()) {
      if (node instanceof Cogroup cogroup) {
        for (Cogroup.Input group : cogroup.groups()) {
          for (Assignment part : group.parts()) {
            Map<Integer, Column> keys = keysByIndex(graph, cogroup, group, part.value());
            for (Object reader : graph.uses().readers(part.column())) {
              if (!keys.isEmpty() && reader instanceof Plan.Unnest unnest) {
                redirect.rows.put(unnest.row(), keys);
              }
            }
          }
        }
      }
    }
    return redirect.rows.isEmpty() ? graph : Rewriter.apply(graph, redirect);
  }

  private static Map<Integer, Column> keysByIndex(
      Graph graph, Cogroup cogroup, Cogroup.Input group, Expr part) {
    if (!(part instanceof Expr.Collect bag && bag.row() instanceof Expr.MakeTuple tuple)) {
      return Map.of();
    }
    Map<Column, Column> keyOf = new HashMap<>();
    for (int i = 0; i < group.keys().size(); i++) {
      if (group.keys().get(i) instanceof Expr.Ref ref && graph.isExactKey(ref)) {
        keyOf.put(ref.column(), cogroup.keys().get(i));
      }
    }
    Map<Integer, Column> keys = new HashMap<>();
    for (int i = 0; i < tuple.members().size() && !tuple.members().get(i).spread(); i++) {
      Column key = keyOf.get(Exprs.column(tuple.members().get(i).value()));
      if (key != null) {
        keys.put(i, key);
      }
    }
    return keys;
  }

  private static final class Redirect implements Rule {
    private final Map<Column, Map<Integer, Column>> rows = new HashMap<>();

    @Override
    public Expr expression(Expr expression, RuleContext context) {
      if (expression instanceof Expr.TupleGet get && get.tuple() instanceof Expr.Ref row) {
        Column key = rows.getOrDefault(row.column(), Map.of()).get(get.index());
        if (key != null && Types.areAlike(key.type(), get.type())) {
          return key.ref();
        }
      }
      return expression;
    }
  }
}
