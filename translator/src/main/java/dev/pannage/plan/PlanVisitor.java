package dev.pannage.plan;

/** A pass that handles every kind of node. */
public interface PlanVisitor<R> {
  R unit(Plan.Unit unit);

  R load(Plan.Load load);

  R filter(Plan.Filter filter);

  R compute(Plan.Compute compute);

  R unnest(Plan.Unnest unnest);

  R limit(Plan.Limit limit);

  R order(Plan.Order order);

  R rank(Plan.Rank rank);

  R distinct(Plan.Distinct distinct);

  R scalar(Plan.Scalar scalar);

  R cogroup(Cogroup cogroup);

  R join(Join join);

  R union(Union union);

  R pipe(Pipe pipe);

  R store(Store store);
}
