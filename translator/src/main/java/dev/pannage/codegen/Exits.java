package dev.pannage.codegen;

import dev.pannage.aggregate.Reduction;
import dev.pannage.command.CommandPipe;
import dev.pannage.exchange.ChosenTask;
import dev.pannage.exchange.InTurn;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.exchange.LineWriter;
import dev.pannage.exchange.Router;
import dev.pannage.exchange.RowBlockWriter;
import dev.pannage.io.Target;
import dev.pannage.join.GroupJoin;
import dev.pannage.join.HotKeySpreader;
import dev.pannage.join.KeyLister;
import dev.pannage.physical.Destination;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Exit;
import dev.pannage.physical.Pipeline;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.record.Finishable;
import dev.pannage.record.RecordWriter;
import dev.pannage.sort.RankCounter;
import dev.pannage.sort.Sampler;
import dev.pannage.sort.Sorting;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Generates the ways in which rows leave one pipeline, and the chains of sinks behind them. */
final class Exits {
  private final ClassWriter out;
  private final Function<Pipeline, String> later;

  /** {@code later} gives the source that makes a later pipeline of the stage, with its head. */
  Exits(ClassWriter out, Function<Pipeline, String> later) {
    this.out = out;
    this.later = later;
  }

  /** For sinks that another class makes. */
  Exits in(ClassWriter other) {
    return new Exits(other, later);
  }

  void generate(Exit exit, Expressions row) {
    if (exit instanceof Exit.Print print) {
      print(print, row);
    } else if (exit instanceof Exit.ToCommand command) {
      feed(command, row);
    } else if (exit instanceof Exit.Plain plain) {
      sendPlain(row.valuesOf(plain.columns()), plain.to(), row);
    } else if (exit instanceof Exit.ToSort sort) {
      sort(sort, row);
    } else if (exit instanceof Exit.ToJoin join) {
      join(join, row);
    } else if (exit instanceof Exit.ToGroup group) {
      group(group, row);
    } else {
      Exit.Numbered numbered = (Exit.Numbered) exit;
      String rank =
          out.variable(
              long.class, row.code, "$.next(task.segment)", rankCounter(numbered.totals()));
      List<Value> values = new ArrayList<>(row.valuesOf(numbered.columns()));
      values.add(new Value(Kind.LONG, rank, Value.NEVER));
      sendPlain(values, numbered.to(), row);
    }
  }

  String rankCounter(Edge totals) {
    return finished(RankCounter.class, out.create(RankCounter.class, sink(totals)));
  }

  private void sendPlain(List<Value> values, Destination to, Expressions row) {
    String writer = writer(sink(to));
    end(new Keys(row, writer).beginPlain(), values, writer, row);
  }

  private void sort(Exit.ToSort sort, Expressions row) {
    String sink = sink(sort.to());
    if (sort.limit() != Plan.Order.UNLIMITED) {
      sink = out.create(Sorting.class, "task.memory", sort.limit() + "L", sink);
    }
    Edge samples = sort.samples();
    String writer =
        writer(
            samples == null
                ? sink
                : out.create(Sampler.class, sink, sink(samples), samples.from().parallelism));
    // Pig compares a lone text by code point, but text within a tuple of keys as Java does.
    boolean isTuple = sort.keys().size() != 1 || sort.keys().get(0).value().type().is(Kind.TUPLE);
    out.constructor.add("$.utf16 = $;", writer, isTuple);
    end(
        new Keys(row, writer).beginSorted(sort.keys(), sort.rankBranch()),
        row.valuesOf(sort.columns()),
        writer,
        row);
  }

  private void join(Exit.ToJoin join, Expressions row) {
    int channel = join.builds() ? GroupJoin.BUILD : GroupJoin.PROBE;
    List<Assignment> outputs = join.side().outputs();
    Channel folds = join.combines() ? new Channel(channel, join.side().plan(), outputs) : null;
    String sink = joinSink(join.to(), join.report());
    String writer = writer(folds == null ? sink : folds.combined(out, sink));
    // Unmatched rows with null keys come out left side first, which is the probe side.
    String record =
        new Keys(row, writer)
            .beginMatched(row.evaluate(join.side().keys()), GroupJoin.PROBE - channel, channel);
    Expressions kept = row;
    if (!join.side().preserved()) {
      kept = row.at(row.code.when(writer + ".sawNull").add("$.size = $;", writer, record).orElse());
    }
    List<Value> values = kept.evaluateAs(Assignment.values(outputs), Assignment.columns(outputs));
    if (folds == null) {
      kept.write(values, writer);
    } else {
      folds.writePartials(values, writer, kept);
    }
    kept.code.add("$.endRecord($);", writer, record);
  }

  String joinSink(Destination to, Exit.@Nullable Report report) {
    if (report instanceof Exit.HotKeys hot && to instanceof Edge edge) {
      return out.create(HotKeySpreader.class, outlet(edge), edge.receivers(), sink(hot.to()));
    }
    return report instanceof Exit.AllKeys keys
        ? out.create(KeyLister.class, sink(to), sink(keys.to()), keys.most())
        : sink(to);
  }

  /** In Pig, only DISTINCT and the combiner do. That runs for plain aggregates of one input. */
  private static boolean mergesNan(Cogroup cogroup) {
    List<Expr> parts = Assignment.values(cogroup.groups().get(0).parts());
    return cogroup.origin().verb().equals("DISTINCT")
        || (cogroup.groups().size() == 1
            && !parts.isEmpty()
            && parts.stream().allMatch(Exits::isPlainAggregate));
  }

  private static boolean isPlainAggregate(Expr part) {
    return part instanceof Expr.Fold fold
        && fold.reduction() != Reduction.SIZE
        && Walk.nodes(List.of(fold.rows())).stream()
            .allMatch(step -> step instanceof Plan.Compute || step instanceof Plan.Unit);
  }

  private void group(Exit.ToGroup group, Expressions row) {
    Cogroup cogroup = group.cogroup();
    List<Value> keys = row.evaluateAs(cogroup.groups().get(group.input()).keys(), cogroup.keys());
    if (!mergesNan(cogroup)) {
      keys = Keys.withNanApart(row, keys, group.branch());
    }
    Edge to = group.to();
    for (Channel channel : Channel.of(cogroup).get(group.input())) {
      String sink = cogroup.isPlacedByUser() ? router(to, out.create(ChosenTask.class)) : sink(to);
      String writer = writer(channel.combined(out, sink));
      channel.send(
          row, keys, cogroup.groups().size() > 1 ? group.input() : Keys.NULLS_MATCH, writer);
    }
  }

  private static void end(String record, List<Value> payload, String writer, Expressions row) {
    row.write(payload, writer);
    row.code.add("$.endRecord($);", writer, record);
  }

  private void print(Exit.Print print, Expressions row) {
    Target target = print.store().target();
    int delimiter = target == null ? ',' : target.delimiter();
    if (delimiter == Target.ROWS || print.store().layout() != null) {
      row.addRow(
          print.store().row(),
          finished(RowBlockWriter.class, out.create(RowBlockWriter.class, outlet(print.to()))));
      return;
    }
    String lines = finished(LineWriter.class, out.create(LineWriter.class, outlet(print.to())));
    if (target == null) {
      row.code.add("$.put('(');", lines);
    }
    printMembers(print.store().row(), delimiter, lines, row);
    if (target == null) {
      row.code.add("$.put(')');", lines);
    }
    row.code.add("$.endLine();", lines);
  }

  private void feed(Exit.ToCommand exit, Expressions row) {
    String pipe = out.field(CommandPipe.class, "$", later.apply(exit.to()));
    String lines = finished(LineWriter.class, out.create(LineWriter.class, pipe));
    out.method("finish()").add("$.finish();", pipe);
    printMembers(exit.pipe().sent(), exit.pipe().command().input().delimiter(), lines, row);
    row.code.add("$.endLine();", lines);
  }

  private static void printMembers(Expr printed, int delimiter, String lines, Expressions row) {
    Expr.MakeTuple tuple = Expressions.asMade(printed);
    Code code = row.code;
    if (tuple.members().stream().anyMatch(Expr.MakeTuple.Member::spread)) {
      Expr whole = tuple.members().size() == 1 ? tuple.members().get(0).value() : tuple;
      code.add(
          "$.writeMembers($, $);",
          lines,
          row.variables.as(Kind.TUPLE, row.evaluate(whole), code).built(code).nullable(),
          delimiter);
    } else {
      List<Value> values = row.evaluateMembers(tuple);
      for (int i = 0; i < values.size(); i++) {
        if (i > 0) {
          code.add("$.put($);", lines, delimiter);
        }
        row.variables.write(values.get(i), lines, code);
      }
    }
  }

  private String writer(String sink) {
    return finished(RecordWriter.class, "task.writer(" + sink + ")");
  }

  private String finished(Class<? extends Finishable> type, String creation) {
    String field = out.field(type, "$", creation);
    out.method("finish()").add("$.finish();", field);
    return field;
  }

  private String sink(Destination to) {
    if (to instanceof Pipeline pipeline) {
      return later.apply(pipeline);
    }
    Edge edge = (Edge) to;
    return switch (edge.route()) {
      case HASH -> router(edge, out.create(KeyGroups.class, edge.receivers()));
      case REBALANCE ->
          router(edge, out.create(InTurn.class, edge.receivers(), "task.workspace.taskIndex()"));
      default -> "task.forwarder(" + edge.output() + ")";
    };
  }

  private String router(Edge edge, String partitioning) {
    return out.create(Router.class, outlet(edge), partitioning, edge.receivers());
  }

  static String outlet(Edge edge) {
    return "task.outlet(" + edge.output() + ")";
  }
}
