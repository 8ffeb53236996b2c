package dev.pannage.codegen;

import dev.pannage.data.Bag;
import dev.pannage.io.StoppableSource;
import dev.pannage.plan.Column;
import dev.pannage.plan.Plan;
import dev.pannage.plan.SortKey;
import dev.pannage.plan.Walk;
import dev.pannage.record.RecordWriter;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Generates the row-wise nodes of a plan, each of which wraps what follows in a test or a loop. */
final class Loops {
  private final Expressions outside;
  private final ClassWriter out;

  /** Where counters start: before a nested plan, or in the constructor. */
  private final Code start;

  /** For a nested plan at this point. */
  Loops(Expressions outside) {
    this(outside, outside.code.gap());
  }

  Loops(Expressions outside, Code start) {
    this.outside = outside;
    this.out = outside.out;
    this.start = start;
  }

  /** Returns the point that each row of a nested plan reaches, where those columns are read. */
  Expressions each(Plan plan, Set<Column> readAfter) {
    List<Plan> nodes = Walk.nodes(List.of(plan));
    Expressions row = outside;
    for (int i = 1; i < nodes.size(); i++) {
      Plan node = nodes.get(i);
      if (node instanceof Plan.Order || node instanceof Plan.Distinct) {
        Set<Column> read = new HashSet<>(readAfter);
        nodes
            .subList(i + 1, nodes.size())
            .forEach(later -> read.addAll(Walk.columns(Walk.expressions(later))));
        NestedSort sort = new NestedSort(breakTies(node, row), Walk.visible(node), read);
        String sorter = sort.newSorter(outside.at(start));
        String writer = out.field(RecordWriter.class, "$", out.create(RecordWriter.class, sorter));
        row.code.add("$.endRecord($);", writer, sort.write(row, writer));
        outside.code.add("$.flush();", writer);
        row = sort.drain(outside, sorter);
      } else {
        row = step(node, row);
      }
    }
    return row;
  }

  /** Of the tuples of a bag that tie for its only kept place, Pig keeps the last. */
  private Plan breakTies(Plan node, Expressions row) {
    if (!(node instanceof Plan.Order order) || order.limit() != 1) {
      return node;
    }
    Column arrival = new Column("arrival", Type.LONG);
    String counter = out.field(long.class, "0L");
    row.code.add("$++;", counter);
    row.bind(arrival, new Value(Kind.LONG, counter, Value.NEVER));
    List<SortKey> keys = new ArrayList<>(order.keys());
    keys.add(new SortKey(arrival.ref(), true));
    return new Plan.Order(order.origin(), order.input(), keys, 1, order.parallel());
  }

  /** Applies a Filter, Compute, Unnest, Limit, or a Rank that one task does alone. */
  Expressions step(Plan node, Expressions row) {
    if (node instanceof Plan.Filter filter) {
      return row.at(row.code.when(row.condition(filter.condition()).isTrue()));
    }
    if (node instanceof Plan.Compute compute) {
      row.assign(compute.assignments());
      return row;
    }
    if (node instanceof Plan.Unnest unnest) {
      return unnest(unnest, row);
    }
    if (node instanceof Plan.Limit limit) {
      return limit(limit, row, false);
    }
    String counter = out.variable(long.class, start, "0L");
    row.code.add("$++;", counter);
    row.bind(((Plan.Rank) node).rank(), new Value(Kind.LONG, counter, Value.NEVER));
    return row;
  }

  Expressions limit(Plan.Limit limit, Expressions row, boolean endsScan) {
    String counter = out.variable(long.class, start, "0L");
    Value count = row.variables.as(Kind.LONG, row.evaluate(limit.count()), row.code);
    if (endsScan) {
      row.code
          .when(Code.fill("$ || $ + 1L >= $", count.isNull(), counter, count.code()))
          .add("$.stopInThisTask();", out.name(StoppableSource.class));
    }
    return row.at(
        row.code
            .when(Code.fill("$ && $ < $", count.isPresent(), counter, count.code()))
            .add("$++;", counter));
  }

  private Expressions unnest(Plan.Unnest unnest, Expressions row) {
    Value bag = row.variables.as(Kind.BAG, row.evaluate(unnest.bag()), row.code);
    Code code = unnest.padsNull() ? row.code : row.code.when(bag.isPresent());
    String isNull = unnest.padsNull() ? bag.isNull() : Value.NEVER;
    String rows =
        isNull.equals(Value.NEVER)
            ? bag.code()
            : Code.fill("($ ? $.ONE_EMPTY_ROW : $)", isNull, out.name(Bag.class), bag.code());
    String cursor = out.variable(Bag.Cursor.class, code, "$.cursor()", rows);
    Expressions member = row.at(code.open("while ($.next())", cursor));
    member.bind(
        unnest.row(), Value.unbuiltTuple(isNull, new RowMembers(out, cursor, isNull, member.code)));
    return member;
  }
}
