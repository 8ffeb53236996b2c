package dev.pannage.codegen;

import static java.util.Objects.requireNonNull;

import dev.pannage.aggregate.Combiner;
import dev.pannage.aggregate.Merger;
import dev.pannage.aggregate.NumberMerger;
import dev.pannage.aggregate.PartialCombiner;
import dev.pannage.aggregate.Reduction;
import dev.pannage.aggregate.TopMerger;
import dev.pannage.aggregate.ValueMerger;
import dev.pannage.call.UserCall;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One kind of record that an input sends to its Cogroup: the partial results of all its Folds, or
 * the rows of one Collect. It generates both ends, and knows how such records combine.
 */
record Channel(int number, Plan source, List<Assignment> parts) {
  /** The channels of each input. */
  static List<List<Channel>> of(Cogroup cogroup) {
    List<List<Channel>> inputs = new ArrayList<>();
    int number = 0;
    for (Cogroup.Input input : cogroup.groups()) {
      List<Channel> channels = new ArrayList<>();
      List<Assignment> folds = new ArrayList<>();
      for (Assignment part : input.parts()) {
        if (part.value() instanceof Expr.Collect) {
          channels.add(new Channel(number++, input.plan(), List.of(part)));
        } else {
          folds.add(part);
        }
      }
      // A group must come about even if none of its rows passes a nested filter.
      if (!folds.isEmpty() || channels.stream().noneMatch(Channel::sendsEveryRow)) {
        channels.add(new Channel(number++, input.plan(), folds));
      }
      inputs.add(channels);
    }
    return inputs;
  }

  Expr.@Nullable Collect collect() {
    return parts.size() == 1 && parts.get(0).value() instanceof Expr.Collect collect
        ? collect
        : null;
  }

  private List<Expr.Fold> folds() {
    return parts.stream().map(part -> (Expr.Fold) part.value()).toList();
  }

  private boolean sendsEveryRow() {
    return Walk.nodes(List.of(requireNonNull(collect()).rows())).stream()
        .noneMatch(node -> node instanceof Plan.Filter || node instanceof Plan.Unnest);
  }

  private @Nullable NestedSort sortOf(Expr.Collect collect) {
    boolean sorts = collect.rows() instanceof Plan.Order || collect.rows() instanceof Plan.Distinct;
    Set<Column> ofRows = Walk.visible(source);
    ofRows.addAll(Walk.visible(collect.rows()));
    // In the order of their use, which nothing before the statement can change under a savepoint.
    return sorts
        ? new NestedSort(collect.rows(), Walk.columns(List.of(collect.row())), ofRows)
        : null;
  }

  /** The source of a sink that combines this channel's records, if they can be, before the next. */
  String combined(ClassWriter out, String next) {
    Expr.Collect collect = collect();
    String merger;
    if (collect == null) {
      String reductions =
          out.resource(folds().stream().map(Expr.Fold::reduction).toArray(Reduction[]::new));
      merger = out.create(isNumeric() ? NumberMerger.class : ValueMerger.class, reductions);
    } else if (collect.rows() instanceof Plan.Distinct) {
      merger = out.name(Merger.class) + ".DISTINCT";
    } else if (collect.rows() instanceof Plan.Order order && order.limit() <= TopMerger.MAX_LIMIT) {
      merger = out.create(TopMerger.class, order.limit());
    } else {
      UserCall initial = collect.row().userCall(UserCall.Mode.INITIAL);
      if (initial == null) {
        return next;
      }
      String intermediate =
          new Calls(out)
              .callee(initial.as(UserCall.Mode.INTERMEDIATE), ((Expr.Call) collect.row()).span());
      return out.create(PartialCombiner.class, "task.memory", intermediate, next);
    }
    return out.create(Combiner.class, "task.memory", merger, next);
  }

  private boolean isNumeric() {
    return folds().stream().allMatch(Expr.Fold::hasFixedWidth);
  }

  /** Writes the records for one row of the input. */
  void send(Expressions row, List<Value> keys, int input, String writer) {
    Expr.Collect collect = collect();
    if (collect == null) {
      List<Value> partials = row.evaluate(Assignment.values(parts));
      String record = new Keys(row, writer).beginGrouped(keys, input, number);
      writePartials(partials, writer, row);
      row.code.add("$.endRecord($);", writer, record);
      return;
    }
    NestedSort sort = sortOf(collect);
    Expressions member =
        new Loops(row)
            .each(sort == null ? collect.rows() : collect.rows().inputs().get(0), Set.of());
    String record = new Keys(member, writer).beginGrouped(keys, input, number);
    if (sort == null) {
      member.writeMembers(collect.row(), writer);
    } else {
      member.code.add("$.endInnerRecord($);", writer, sort.write(member, writer));
    }
    member.code.add("$.endRecord($);", writer, record);
  }

  /** Writes the values of the Folds for one row, in the form that their combiner takes. */
  void writePartials(List<Value> partials, String writer, Expressions row) {
    String nullSuffix = isNumeric() ? "PaddedNull" : "Null";
    for (Value partial : partials) {
      row.variables.append(Accumulator.widen(partial), writer, "write", nullSuffix, row.code);
    }
  }

  /**
   * Starts the parts before a group's records, adds each record's payload, and binds them after.
   */
  void receive(Expressions before, Code eachRecord, String payload, Expressions after) {
    Expr.Collect collect = collect();
    if (collect == null) {
      for (Assignment part : parts) {
        Accumulator accumulator = new Accumulator((Expr.Fold) part.value(), before);
        accumulator.mergeNext(payload, eachRecord);
        after.bind(part.column(), accumulator.result());
      }
      return;
    }
    String builder = before.newBag();
    NestedSort sort = sortOf(collect);
    if (sort == null) {
      eachRecord.add("$.addRow($.bytes, $.position, $.end);", builder, payload, payload, payload);
    } else {
      String sorter = sort.newSorter(before);
      eachRecord.add("$.add($.bytes, $.position, $.end);", sorter, payload, payload, payload);
      sort.drain(after, sorter).addRow(collect.row(), builder);
    }
    after.bind(parts.get(0).column(), after.builtBag(builder));
  }
}
