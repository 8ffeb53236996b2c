package dev.pannage.physical;

import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a pipeline's rows come from. A list of columns is the payload of the records. */
public sealed interface Head {
  <R> R accept(Visitor<R> visitor);

  /** A pass that handles every head. */
  interface Visitor<R> {
    R scan(Scan scan);

    R piped(Piped piped);

    R answered(Answered answered);

    R rows(Rows rows);

    R sorted(Sorted sorted);

    R ranked(Ranked ranked);

    R renumbered(Renumbered renumbered);

    R grouped(Grouped grouped);

    R joined(Joined joined);

    R ranged(Ranged ranged);

    R copied(Copied copied);

    R sieved(Sieved sieved);
  }

  /** Lines of files. */
  record Scan(Plan.Load load) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.scan(this);
    }
  }

  /** Lines that a command writes. */
  record Piped(Pipe pipe) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.piped(this);
    }
  }

  /** Records whose first value, a tuple of arguments, has become the result of a Python call. */
  record Answered(Expr.Call call, List<Column> columns) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.answered(this);
    }
  }

  /** Records as they come. */
  record Rows(List<Column> columns) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.rows(this);
    }
  }

  /** The first records by key. */
  record Sorted(List<Column> columns, long limit) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.sorted(this);
    }
  }

  /**
   * Records by key, with their rank within the task.
   *
   * @param totals where the number of ranks goes, if there are other tasks
   */
  record Ranked(List<Column> columns, Plan.Rank rank, @Nullable Edge totals) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.ranked(this);
    }
  }

  /** Records whose rank within their segment becomes a rank within the relation. */
  record Renumbered(List<Column> columns, Column rank) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.renumbered(this);
    }
  }

  /** One row for each key. */
  record Grouped(Cogroup cogroup, boolean inKeyOrder) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.grouped(this);
    }
  }

  /** Pairs of records. */
  record Joined(
      List<Column> build,
      List<Column> probe,
      boolean keepsBuild,
      boolean keepsProbe,
      boolean inKeyOrder)
      implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.joined(this);
    }
  }

  /** No rows: records go on untouched, each to the task that sorts its range of keys. */
  record Ranged(Edge to) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.ranged(this);
    }
  }

  /** No rows: records go on to a join, and those of hot keys to several of its tasks. */
  record Copied(Edge to) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.copied(this);
    }
  }

  /** No rows: records go on to a join, unless its other side is known to lack their keys. */
  record Sieved(Edge to, Exit.HotKeys hotKeys, int capacity) implements Head {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.sieved(this);
    }
  }
}
