package dev.pannage.binder;

import dev.pannage.ast.Relation;
import dev.pannage.command.StreamedCommand;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Pipe;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;

/** STREAM, with the schema that its AS clause gives the command's lines. */
final class Streams {
  private final RelationBinder binder;
  private final Origin origin;

  Streams(RelationBinder binder, Origin origin) {
    this.binder = binder;
    this.origin = origin;
  }

  Dataset bind(Relation.Stream node) {
    Dataset input = binder.input(node.input());
    StreamedCommand command = binder.context.functions.commands.of(node, binder.context);
    List<Field> fields = Types.declared(node.schema());
    Column row = new Column("row", Type.tuple(null));
    Chain chain =
        new Chain(origin, new Pipe(origin, input.plan(), input.row().printed(), command, row));
    Term line = Term.spreading(row.ref());
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      Expr value =
          Coercions.toKind(node.schema().get(i).span(), line.member(i).value(), field.type());
      terms.add(chain.column(new Term(value, field)));
    }
    if (fields.isEmpty()) {
      return binder.result(chain.plan(), new Row(List.of(line)));
    }
    // Pig fits a line to the schema only where it has to cast a field.
    boolean casts = !fields.stream().map(Field::type).allMatch(Types::isUntyped);
    return binder.result(
        chain.plan(), new Row(terms, casts ? null : Row.ragged(List.of(line), terms)));
  }
}
