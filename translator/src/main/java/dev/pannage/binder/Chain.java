package dev.pannage.binder;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Plan;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The row-wise steps that a statement puts on top of its input. */
final class Chain {
  private final Origin origin;
  private final List<ScalarRead> scalars = new ArrayList<>();
  private final List<Assignment> pending = new ArrayList<>();
  private Plan plan;

  private record ScalarRead(Origin origin, Plan relation, List<Assignment> values) {}

  Chain(Origin origin, Plan input) {
    this.origin = origin;
    this.plan = input;
  }

  /** The start of a nested plan. */
  static Chain nested(Origin origin) {
    return new Chain(origin, new Plan.Unit(origin));
  }

  /** The term as a column, so that it is evaluated once however often it is read. */
  Term column(Term term) {
    return term.value() instanceof Expr.Ref ? term : term.withValue(define(term.assignment()));
  }

  List<Term> columns(List<Term> terms) {
    return terms.stream().map(this::column).toList();
  }

  Expr define(Assignment assignment) {
    pending.add(assignment);
    return assignment.column().ref();
  }

  /** A field of the only row of another relation. */
  Term scalar(Origin use, Plan relation, Term field) {
    Assignment value = field.assignment();
    scalarRead(use, relation).values().add(value);
    return field.withValue(value.column().ref());
  }

  @SuppressWarnings("ReferenceEquality")
  private ScalarRead scalarRead(Origin use, Plan relation) {
    for (ScalarRead read : scalars) {
      if (read.relation() == relation) {
        return read;
      }
    }
    ScalarRead first = new ScalarRead(use, relation, new ArrayList<>());
    scalars.add(first);
    return first;
  }

  /** Repeats the row for each tuple of the bag, and returns that tuple. */
  Term unnest(Term bag, boolean padsNull) {
    Column row = new Column("row", Type.tuple(bag.value().type().members()));
    plan = new Plan.Unnest(origin, plan(), bag.value(), row, padsNull);
    return new Term(row.ref(), Field.unnamed(Type.tuple(bag.type().members())));
  }

  /** A column for each member of a tuple. */
  Row unpack(Term tuple) {
    List<Field> members = tuple.type().members();
    return new Row(
        members == null
            ? List.of(Term.spreading(tuple.value()))
            : columns(tuple.members(members.size())));
  }

  /** A row of the terms, which become one tuple if the number of fields is unknown. */
  Row row(List<Term> terms) {
    return new Row(
        columns(
            Term.anySpread(terms) ? List.of(Term.spreading(Term.tuple(terms).value())) : terms));
  }

  /** The input with all the steps so far. */
  Plan plan() {
    for (ScalarRead read : scalars) {
      plan = new Plan.Scalar(read.origin(), plan, read.relation(), List.copyOf(read.values()));
    }
    scalars.clear();
    if (!pending.isEmpty()) {
      plan = new Plan.Compute(origin, plan, List.copyOf(pending));
      pending.clear();
    }
    return plan;
  }

  /** The bag that has the tuple for each row of a nested plan. */
  static Term collect(Plan rows, Term tuple) {
    return new Term(
        new Expr.Collect(rows, tuple.value(), Type.bag(tuple.value().type().members())),
        Field.unnamed(Type.bag(tuple.type().members())));
  }
}
