package dev.pannage.codegen;

import dev.pannage.aggregate.Reduction;
import dev.pannage.data.Values;
import dev.pannage.plan.Expr;
import dev.pannage.type.Kind;

/** The variables in which a Fold reduces values, or the partial results of other tasks. */
final class Accumulator {
  private final ClassWriter out;
  private final Variables variables;
  private final Reduction reduction;
  private final Kind kind;
  private final boolean hasFixedWidth;
  private final Value state;

  /** Starts with no values at the given point. */
  Accumulator(Expr.Fold fold, Expressions start) {
    out = start.out;
    variables = start.variables;
    reduction = fold.reduction();
    kind = fold.type().kind();
    hasFixedWidth = fold.hasFixedWidth();
    state =
        reduction.counts()
            ? new Value(Kind.LONG, out.variable(long.class, start.code, "0L"), Value.NEVER)
            : variables.declare(stateKind(kind), start.code);
  }

  /** Narrow numbers are reduced as wide ones, so that partial results have one width. */
  static Kind stateKind(Kind kind) {
    return kind == Kind.INT ? Kind.LONG : kind == Kind.FLOAT ? Kind.DOUBLE : kind;
  }

  /** The partial result that a value of the Fold's type stands for. */
  static Value widen(Value value) {
    Kind wide = stateKind(value.kind());
    return wide == value.kind()
        ? value
        : new Value(
            wide, Code.fill("(($) $)", Values.javaClass(wide), value.code()), value.isNull());
  }

  void add(Value value, Code code) {
    if (reduction.counts()) {
      code.when(value.isPresent()).add("$++;", state.code());
    } else {
      merge(widen(variables.as(kind, value, code)), code);
    }
  }

  void mergeNext(String reader, Code code) {
    merge(variables.read(state.kind(), reader, code), code);
  }

  private void merge(Value partial, Code code) {
    Code present = code.when(partial.isPresent());
    String function = out.name(Reduction.class) + "." + reduction.name();
    if (reduction.counts()) {
      present.add("$ += $;", state.code(), partial.code());
    } else if (hasFixedWidth) {
      variables.set(
          state,
          Code.fill(
              "$ ? $ : $.apply($, $)",
              state.isNull(),
              // A sum starts from zero, so that of -0.0 alone is 0.0.
              (reduction == Reduction.SUM ? "0 + " : "") + partial.code(),
              function,
              state.code(),
              partial.code()),
          present);
    } else {
      variables.assignObject(
          state,
          Code.fill("$.applyAndRetain($, $)", function, state.nullable(), partial.boxed()),
          present);
    }
  }

  Value result() {
    return kind == state.kind()
        ? state
        : new Value(
            kind, Code.fill("(($) $)", Values.javaClass(kind), state.code()), state.isNull());
  }
}
