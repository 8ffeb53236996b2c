package dev.pannage.binder;

import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import dev.pannage.catalog.Operators;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** SPLIT, as filters that share one input. */
final class Splits {
  private Splits() {}

  static List<Dataset> bind(Statement.Split node, Context context) {
    Origin origin = new Origin(node.span(), null, "SPLIT");
    Scope scope = new RelationBinder(context, null, null).scope(origin, node.input());
    List<Word> aliases = aliases(node);
    List<Expr> conditions = new ArrayList<>();
    for (Statement.Branch branch : node.branches()) {
      Term condition = Term.named(branch.alias().text(), scope.condition(branch.condition()));
      // OTHERWISE must see the very values that the other branches saw.
      conditions.add(
          (node.otherwise() == null ? condition : scope.chain.column(condition)).value());
    }
    if (node.otherwise() != null) {
      Expr any = new Expr.Logic(false, List.copyOf(conditions));
      Expr none = Operators.not(node.span(), any);
      conditions.add(
          node.all() ? new Expr.Logic(false, List.of(new Expr.IsNull(any), none)) : none);
    }
    Plan input = scope.chain.plan();
    List<Dataset> outputs = new ArrayList<>();
    for (int i = 0; i < aliases.size(); i++) {
      String alias = aliases.get(i).text();
      Origin branch = new Origin(node.span(), alias, origin.verb());
      outputs.add(
          new Dataset(alias, new Plan.Filter(branch, input, conditions.get(i)), scope.input.row()));
    }
    return outputs;
  }

  static List<Word> aliases(Statement.Split node) {
    return Stream.concat(
            node.branches().stream().map(Statement.Branch::alias),
            Stream.ofNullable(node.otherwise()))
        .toList();
  }
}
