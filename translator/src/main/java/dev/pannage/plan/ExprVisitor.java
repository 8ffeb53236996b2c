package dev.pannage.plan;

/** A pass that handles every kind of expression. */
public interface ExprVisitor<R> {
  R ref(Expr.Ref ref);

  R constant(Expr.Constant constant);

  R call(Expr.Call call);

  R cast(Expr.Cast cast);

  R logic(Expr.Logic logic);

  R in(Expr.In in);

  R conditional(Expr.If conditional);

  R isNull(Expr.IsNull test);

  R let(Expr.Let let);

  R makeTuple(Expr.MakeTuple tuple);

  R tupleGet(Expr.TupleGet get);

  R collect(Expr.Collect collect);

  R fold(Expr.Fold fold);
}
