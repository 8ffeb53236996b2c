package dev.pannage.binder;

import dev.pannage.ast.FieldDecl;
import dev.pannage.ast.Relation;
import dev.pannage.diagnostic.Span;
import dev.pannage.io.Input;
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

  /** If the loader fails, the statements that follow are checked against the AS clause. */
  Dataset bind(Relation.Load node) {
    Mistakes mistakes = binder.context.mistakes;
    Dataset loaded = mistakes.attempt(() -> load(node));
    if (loaded != null) {
      return loaded;
    }
    mistakes.guess();
    List<Term> terms =
        Types.declared(node.schema()).stream()
            .map(field -> new Term(new Expr.Constant(null, field.type()), field))
            .toList();
    return binder.result(
        new Plan.Unit(origin), new Row(terms.isEmpty() ? List.of(Term.UNKNOWN_FIELDS) : terms));
  }

  private Dataset load(Relation.Load node) {
    Context context = binder.context;
    Loader loader = Formats.loader(node.using(), node.span(), context);
    List<Field> declared = node.schema().isEmpty() ? null : Types.declared(node.schema());
    if (node.path().text().startsWith(Input.TOPIC)) {
      return rows(
          node.span(),
          node.schema(),
          Topics.read(loader, node.path(), declared, context),
          "the loader's schema");
    }
    String location = context.environment.resolveInput(node.path());
    Loader.Reading reading =
        loader.read(new Loader.Request(context, node.path(), location, declared));
    boolean isUnknown = reading.schema() == null ? declared == null : reading.schema().isEmpty();
    // A stored schema belongs to a folder, and a name with an extension is a file's.
    if (isUnknown
        && !context.environment.canRead(location)
        && !location.matches(".*\\.[a-zA-Z]\\w*")) {
      context.gaps.addSchema(node.path());
    }
    return rows(node.span(), node.schema(), reading, "the stored schema");
  }

  /** Only where nothing else gives a schema is the replaced statement looked at more closely. */
  Dataset bind(Relation.Supplied node) {
    List<FieldDecl> as = node.replaced() instanceof Relation.Load load ? load.schema() : List.of();
    boolean typed = node.schema() != null;
    List<Field> schema =
        typed || !as.isEmpty() ? node.schema() : binder.input(node.replaced()).row().schema();
    return rows(node.span(), as, new Loader.Reading(node.rows(), schema, typed), "the DataStream");
  }

  /** The owner is what a message calls the reading's schema. */
  private Dataset rows(Span whole, List<FieldDecl> as, Loader.Reading reading, String owner) {
    List<Field> declared = as.isEmpty() ? null : Types.declared(as);
    List<Field> stored = reading.schema();
    List<Field> fields = stored == null ? declared : stored;
    Column row = new Column("row", Type.tuple(null));
    Chain chain = new Chain(origin, new Plan.Load(origin, reading.input(), row));
    if (fields == null || fields.isEmpty()) {
      return binder.result(chain.plan(), new Row(List.of(Term.spreading(row.ref()))));
    }
    boolean guessed = reading.guessed() && stored != null;
    List<Term> terms = new ArrayList<>();
    for (Field field : fields) {
      Span span = stored == null ? as.get(terms.size()).span() : whole;
      Expr member =
          new Expr.TupleGet(
              row.ref(), terms.size(), reading.typed() ? field.type() : Type.BYTEARRAY);
      Expr value = guessed ? member : Coercions.toKind(span, member, field.type());
      terms.add(chain.column(new Term(value, field)));
    }
    if (stored != null && !as.isEmpty()) {
      terms = new AsClause(chain).apply(as, terms, owner);
    }
    Expr ragged =
        guessed && declared == null ? Row.ragged(List.of(Term.spreading(row.ref())), terms) : null;
    return binder.result(chain.plan(), new Row(terms, ragged));
  }
}
