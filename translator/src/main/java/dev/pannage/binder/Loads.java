package dev.pannage.binder;

import dev.pannage.ast.Relation;
import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;

/** LOAD, with the schema that the script declares or that was stored beside the data. */
final class Loads {
  private final RelationBinder binder;
  private final Origin origin;

  Loads(RelationBinder binder, Origin origin) {
    this.binder = binder;
    this.origin = origin;
  }

  Dataset bind(Relation.Load node) {
    Environment environment = binder.context.environment;
    TextStorage format = Formats.loader(node.using(), binder.context.functions);
    String location = environment.resolveInput(node.path());
    List<Field> stored = format.schemaOf(location, node.path(), environment);
    int width = stored == null ? node.schema().size() : stored.size();
    Column line = new Column("row", Type.tuple(null));
    Chain chain = new Chain(origin, new Plan.Load(origin, format.input(location, width), line));
    Term tuple = Term.spreading(line.ref());
    if (width == 0) {
      return binder.result(chain.plan(), new Row(List.of(tuple)));
    }
    List<Field> fields = stored == null ? Types.declared(node.schema()) : stored;
    List<Term> terms = new ArrayList<>();
    for (Field field : fields) {
      Span span = stored == null ? node.schema().get(terms.size()).span() : node.span();
      Expr value = Coercions.toKind(span, tuple.member(terms.size()).value(), field.type());
      terms.add(chain.column(new Term(value, field)));
    }
    if (stored != null && !node.schema().isEmpty()) {
      terms = new AsClause(chain).apply(node.schema(), terms, "the stored schema");
    }
    return binder.result(chain.plan(), new Row(terms));
  }
}
