package dev.pannage.binder;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Expr;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields of a relation. If the schema is unknown, the only term is a spread one. */
final class Row {
  private final List<Term> terms;
  private final @Nullable List<Field> schema;
  private final @Nullable Expr ragged;

  Row(List<Term> terms) {
    this(terms, null);
  }

  /**
   * Pig does not fit a tuple to the names that AS gives its members, and prints all that it has.
   *
   * @param ragged the whole row, if it may have more or fewer members than the schema; its members
   *     are known if no field can have shifted
   */
  Row(List<Term> terms, @Nullable Expr ragged) {
    this.terms = terms;
    this.schema = Term.anySpread(terms) ? null : Term.fields(terms);
    this.ragged = ragged;
  }

  List<Term> terms() {
    return terms;
  }

  /** Null if it is unknown. */
  @Nullable List<Field> schema() {
    return schema;
  }

  Term get(int index) {
    return schema == null ? terms.get(0).member(index) : terms.get(index);
  }

  boolean isRagged() {
    return ragged != null && ragged.type().members() != null;
  }

  /** The row as a bag holds it. */
  Term tuple() {
    Term fields = Term.tuple(terms);
    return isRagged() ? fields.withValue(requireNonNull(ragged)) : fields;
  }

  Expr printed() {
    return ragged == null ? tuple().value() : ragged;
  }

  /** The row with a field before the others. */
  Row after(Term first) {
    List<Term> all = new ArrayList<>(terms);
    all.add(0, first);
    return new Row(
        all,
        ragged == null
            ? null
            : ragged(List.of(first, Term.spreading(ragged)), isRagged() ? all : null));
  }

  /** A tuple of the parts, which starts with the given fields if there are any. */
  static Expr ragged(List<Term> parts, @Nullable List<Term> fields) {
    return new Expr.MakeTuple(
        parts.stream().map(Term::asMember).toList(),
        fields == null ? Type.tuple(null) : Term.tuple(fields).value().type());
  }

  /** Definitions of new columns for the terms, for a node that passes none through. */
  List<Assignment> copies() {
    return terms.stream().map(Term::assignment).toList();
  }

  /** The same fields, read from the columns of {@link #copies}. */
  Row readFrom(List<Assignment> copies) {
    return new Row(
        IntStream.range(0, terms.size())
            .mapToObj(i -> terms.get(i).withValue(copies.get(i).column().ref()))
            .toList());
  }
}
