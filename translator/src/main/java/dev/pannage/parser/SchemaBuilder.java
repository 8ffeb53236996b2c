package dev.pannage.parser;

import dev.pannage.ast.FieldDecl;
import dev.pannage.diagnostic.Span;
import dev.pannage.parser.PigLatinParser.BagTypeContext;
import dev.pannage.parser.PigLatinParser.CastTypeContext;
import dev.pannage.parser.PigLatinParser.FieldContext;
import dev.pannage.parser.PigLatinParser.FieldsContext;
import dev.pannage.parser.PigLatinParser.MapTypeContext;
import dev.pannage.parser.PigLatinParser.NameContext;
import dev.pannage.parser.PigLatinParser.SchemaContext;
import dev.pannage.parser.PigLatinParser.TupleTypeContext;
import dev.pannage.parser.PigLatinParser.TypeContext;
import dev.pannage.type.Kind;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Builds the fields of AS clauses and the targets of casts. */
record SchemaBuilder(Source source) {
  /** The outermost parentheses of an AS clause enclose a list, and make no tuple. */
  List<FieldDecl> schema(@Nullable SchemaContext node) {
    if (node == null) {
      return List.of();
    }
    TypeContext type = node.field().type();
    boolean isList =
        node.field().name() == null && type.tupleType() != null && type.TUPLE() == null;
    return isList ? fields(type.tupleType().fields()) : List.of(field(node.field()));
  }

  List<FieldDecl> fields(@Nullable FieldsContext node) {
    return node == null ? List.of() : node.field().stream().map(this::field).toList();
  }

  private FieldDecl field(FieldContext node) {
    String name = node.name() == null ? null : source.declaredField(node.name().getStart());
    return node.type() == null
        ? new FieldDecl(source.span(node), name, Kind.NULL, List.of())
        : typed(source.span(node), name, node.type());
  }

  FieldDecl castTarget(CastTypeContext node) {
    return typed(source.span(node), null, node);
  }

  /** The last child of a type says what it is; a keyword before that adds nothing. */
  private FieldDecl typed(Span span, @Nullable String name, ParserRuleContext type) {
    ParseTree form = type.getChild(type.getChildCount() - 1);
    if (form instanceof TupleTypeContext tuple) {
      return new FieldDecl(span, name, Kind.TUPLE, fields(tuple.fields()));
    }
    if (form instanceof BagTypeContext bag) {
      return new FieldDecl(
          span,
          name,
          Kind.BAG,
          bag.tupleType() == null
              ? List.of()
              : List.of(
                  new FieldDecl(
                      source.span(bag),
                      nameOf(bag.name()),
                      Kind.TUPLE,
                      fields(bag.tupleType().fields()))));
    }
    if (form instanceof MapTypeContext map) {
      return new FieldDecl(
          span,
          name,
          Kind.MAP,
          map.type() == null
              ? List.of()
              : List.of(typed(source.span(map.type()), nameOf(map.name()), map.type())));
    }
    return new FieldDecl(
        span, name, Kind.valueOf(form.getText().toUpperCase(Locale.ROOT)), List.of());
  }

  private static @Nullable String nameOf(@Nullable NameContext name) {
    return name == null ? null : name.getText();
  }
}
