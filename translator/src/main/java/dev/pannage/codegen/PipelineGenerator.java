package dev.pannage.codegen;

import static java.util.Objects.requireNonNull;

import dev.pannage.command.CommandPipe;
import dev.pannage.data.RowReader;
import dev.pannage.diagnostic.Span;
import dev.pannage.exchange.Router;
import dev.pannage.io.Chunk;
import dev.pannage.io.FieldInput;
import dev.pannage.io.Input;
import dev.pannage.io.RowInput;
import dev.pannage.io.RowScanner;
import dev.pannage.io.TextInput;
import dev.pannage.join.GroupJoin;
import dev.pannage.join.HashJoin;
import dev.pannage.join.HotKeyCopier;
import dev.pannage.join.KeySieve;
import dev.pannage.join.PairConsumer;
import dev.pannage.join.ScalarRow;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Exit;
import dev.pannage.physical.Head;
import dev.pannage.physical.Pipeline;
import dev.pannage.physical.Port;
import dev.pannage.physical.Step;
import dev.pannage.plan.Column;
import dev.pannage.plan.Pipe;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import dev.pannage.python.PythonBatches;
import dev.pannage.record.Finishable;
import dev.pannage.record.Payloads;
import dev.pannage.record.RowConsumer;
import dev.pannage.record.Unfinished;
import dev.pannage.sort.GroupConsumer;
import dev.pannage.sort.Grouper;
import dev.pannage.sort.Groups;
import dev.pannage.sort.Ranges;
import dev.pannage.sort.RankOffsets;
import dev.pannage.sort.Sorting;
import dev.pannage.stage.ChunkConsumer;
import dev.pannage.type.Kind;
import java.util.List;

/**
 * Generates one pipeline as a class. Visiting its head gives the source of a sink that takes the
 * pipeline's rows, to be placed in a method that has the task.
 */
final class PipelineGenerator implements Head.Visitor<String> {
  private final Pipeline pipeline;
  private final StageGenerator stage;
  private final ClassWriter caller;
  private final ClassWriter out;
  private final Exits exits;
  private final Profiling profiling;
  private final String instance;

  PipelineGenerator(Pipeline pipeline, StageGenerator stage, ClassWriter caller) {
    this.pipeline = pipeline;
    this.stage = stage;
    this.caller = caller;
    String name = "Pipeline" + pipeline.stage.pipelines.indexOf(pipeline);
    this.out = stage.newClass(name);
    this.profiling = new Profiling(out, stage.probes, pipeline.stage);
    this.instance = "new " + name + "(task)";
    this.exits =
        new Exits(out, later -> later.head.accept(new PipelineGenerator(later, stage, out)));
  }

  @Override
  public String scan(Head.Scan scan) {
    Code method = out.method("scan($ chunk)", out.name(Chunk.class));
    out.seesLines = true;
    String site = out.site(scan.load().origin().span(), List.of());
    Input input = scan.load().source().scanned();
    method.add("if (chunk.warns($)) return;", site);
    if (input instanceof RowInput rows) {
      scanRows(scan.load().row(), rows, site, method);
    } else {
      scanLines(scan.load().row(), (FieldInput) input, site, method);
    }
    return finishClass(ChunkConsumer.class);
  }

  private void scanRows(Column column, RowInput input, String site, Code method) {
    String scanner =
        out.field(
            RowScanner.class,
            "(($) task.resource($)).scanner($)",
            out.name(RowInput.class),
            out.addResource(input),
            site);
    String reader = out.name(RowReader.class);
    String next = out.variable(RowReader.class);
    method
        .add("$.point(chunk);", scanner)
        .add("for (; ($ = $.next()) != null; task.lines++) row($);", next, scanner, next);
    Code code = out.method("row($ row)", reader);
    RowMembers members =
        new RowMembers(out, out.variable(RowReader.class, code, "row"), Value.NEVER, code);
    Expressions row = new Expressions(out, code.gap());
    row.bind(column, Value.unbuiltTuple(Value.NEVER, members));
    generateSteps(row);
  }

  private void scanLines(Column column, FieldInput input, String site, Code method) {
    String scanner = out.variable(input.scannerClass());
    String count = pipeline.head instanceof Head.Scan ? "task.lines++" : "";
    method.add("$.point(chunk);", scanner).add("for (; $.next(); $) line();", scanner, count);
    LineMembers line = new LineMembers(out, scanner);
    Expressions row = new Expressions(out, out.method("line()").gap());
    row.bind(column, Value.unbuiltTuple(Value.NEVER, line));
    generateSteps(row);
    String shipped = out.resource(input);
    out.constructor.add(
        "$ = $;", scanner, out.create(input.scannerClass(), shipped, line.fieldsWanted(), site));
  }

  @Override
  public String piped(Head.Piped piped) {
    Pipe pipe = piped.pipe();
    Span span = pipe.origin().span();
    int delimiter = pipe.command().output().delimiter();
    // With no names for its fields, the scanner takes every line as it is, blank ones too.
    scanLines(
        pipe.row(),
        new TextInput("", delimiter, TextInput.Prefix.NONE, List.of()),
        out.site(span, List.of()),
        out.method("scan($ chunk)", out.name(Chunk.class)));
    return caller.create(
        CommandPipe.class,
        caller.resource(pipe.command()),
        caller.resource(stage.sideFolder(pipe)),
        caller.resource(span.location()),
        "task.workspace",
        finishClass(ChunkConsumer.class));
  }

  @Override
  public String answered(Head.Answered answered) {
    generateSteps(readRow(answered.columns()));
    String site = caller.laggingSite(answered.call().span(), answered.call().options());
    return caller.create(PythonBatches.class, site, finishClass(RowConsumer.class));
  }

  @Override
  public String rows(Head.Rows rows) {
    return payloads(readRow(rows.columns()));
  }

  @Override
  public String sorted(Head.Sorted sorted) {
    return caller.create(
        Sorting.class, "task.memory", sorted.limit() + "L", payloads(readRow(sorted.columns())));
  }

  @Override
  public String renumbered(Head.Renumbered renumbered) {
    String offsets = out.field(RankOffsets.class, "$", out.create(RankOffsets.class));
    connectSide(out, out.create(Payloads.class, offsets));
    Expressions row = readRow(renumbered.columns());
    String local = row.evaluate(renumbered.rank().ref()).code();
    row.code.add("$ = $.overall(task.segment, $);", local, offsets, local);
    return payloads(row);
  }

  private Expressions readRow(List<Column> columns) {
    Expressions row = new Expressions(out, out.method("row($ row)", out.name(RowReader.class)));
    row.read(columns, out.variable(RowReader.class, row.code, "row"));
    return row;
  }

  private String payloads(Expressions row) {
    generateSteps(row);
    return caller.create(Payloads.class, finishClass(RowConsumer.class));
  }

  @Override
  public String ranked(Head.Ranked ranked) {
    Code group = groupMethod();
    String groups = out.variable(Groups.class, group, "group");
    Edge totals = ranked.totals();
    String counter = totals == null ? out.field(long.class, "0L") : exits.rankCounter(totals);
    String next = totals == null ? "++" + counter : counter + ".next(task.segment)";
    String rank = out.variable(long.class, group, "0L");
    Code record = group.open("while ($.nextRecord())", groups);
    // A dense rank counts only the first row of each key.
    String position = ranked.rank().dense() ? next : out.variable(long.class, record, "$", next);
    Code first = record.when(rank + " == 0L").add("$ = $;", rank, position);
    if (totals != null) {
      first.add("$.ranked($, $, $);", counter, groups, rank, ranked.rank().dense());
    }
    Expressions row = new Expressions(out, record);
    row.read(ranked.columns(), groups + ".row");
    row.bind(ranked.rank().rank(), new Value(Kind.LONG, rank, Value.NEVER));
    generateSteps(row);
    return grouper(true, finishClass(GroupConsumer.class));
  }

  @Override
  public String grouped(Head.Grouped grouped) {
    Expressions group = new Expressions(out, groupMethod());
    String groups = out.variable(Groups.class, group.code, "group");
    Keys.read(group, grouped.cogroup().keys(), groups);
    Expressions before = group.at(group.code.gap());
    Code record = group.code.open("while ($.nextRecord())", groups);
    for (List<Channel> channels : Channel.of(grouped.cogroup())) {
      for (Channel channel : channels) {
        channel.receive(
            before,
            record.when(groups + ".channel == " + channel.number()),
            groups + ".row",
            group);
      }
    }
    generateSteps(group);
    String consumer = finishClass(GroupConsumer.class);
    return pipeline.stage.isStream
        ? StreamHeads.grouped(caller, grouped.cogroup(), consumer)
        : grouper(grouped.inKeyOrder(), consumer);
  }

  private Code groupMethod() {
    return out.method("group($ group)", out.name(Groups.class));
  }

  private String grouper(boolean inKeyOrder, String consumer) {
    return caller.create(Grouper.class, "task.memory", inKeyOrder, consumer);
  }

  @Override
  public String joined(Head.Joined joined) {
    String reader = out.name(RowReader.class);
    Expressions row = new Expressions(out, out.method("pair($ build, $ probe)", reader, reader));
    String build = out.variable(RowReader.class);
    String probe = out.variable(RowReader.class);
    row.code.add("$ = build; $ = probe;", build, probe);
    row.read(joined.build(), build);
    row.read(joined.probe(), probe);
    generateSteps(row);
    String pairs = finishClass(PairConsumer.class);
    if (pipeline.stage.isStream) {
      return pipeline.main.isEmpty()
          ? withBuildSide(StreamHeads.lookedUp(caller, pipeline, joined, pairs))
          : StreamHeads.joined(caller, joined, pairs);
    }
    if (joined.keepsBuild() || joined.inKeyOrder()) {
      String join =
          caller.create(
              GroupJoin.class,
              "task.memory.spillSpace()",
              joined.keepsBuild(),
              joined.keepsProbe(),
              pairs);
      String grouper = caller.field(Grouper.class, "$", grouper(joined.inKeyOrder(), join));
      connectSide(caller, caller.create(Unfinished.class, grouper));
      return grouper;
    }
    return withBuildSide(
        caller.field(
            HashJoin.class,
            "$",
            caller.create(HashJoin.class, "task.memory", joined.keepsProbe(), pairs)));
  }

  private String withBuildSide(String join) {
    connectSide(caller, join + ".buildSide()");
    return join;
  }

  @Override
  public String ranged(Head.Ranged ranged) {
    int tasks = ranged.to().receivers();
    String ranges = caller.field(Ranges.class, "$", caller.create(Ranges.class, tasks));
    connectSide(caller, ranges);
    return caller.create(Router.class, Exits.outlet(ranged.to()), ranges, tasks);
  }

  @Override
  public String copied(Head.Copied copied) {
    Edge to = copied.to();
    String copier =
        caller.field(
            HotKeyCopier.class,
            "$",
            caller.create(HotKeyCopier.class, Exits.outlet(to), to.receivers()));
    connectSide(caller, copier + ".announcements()");
    return copier;
  }

  @Override
  public String sieved(Head.Sieved sieved) {
    String spreader = exits.in(caller).joinSink(sieved.to(), sieved.hotKeys());
    String sieve =
        caller.field(
            KeySieve.class,
            "$",
            caller.create(KeySieve.class, "task.memory", sieved.capacity(), spreader));
    connectSide(caller, sieve + ".lists()");
    return sieve;
  }

  private void connectSide(ClassWriter owner, String sink) {
    String charged = new Profiling(owner, stage.probes, pipeline.stage).charged(pipeline, sink);
    owner.constructor.add("task.connect($, $);", stage.numberOf(pipeline.side), charged);
  }

  private void generateSteps(Expressions row) {
    profiling.around(
        row.code, () -> generate(pipeline.root, row, new Loops(row, out.constructor.gap())));
  }

  private void generate(Step first, Expressions input, Loops loops) {
    Expressions row = input;
    // A chain of steps is a loop here, so that a long script needs no deep stack.
    for (Step step = first; step != null; ) {
      Plan node = step.node;
      profiling.before(step, row.code);
      if (node instanceof Union) {
        row.assign(step.renamed);
      } else if (node instanceof Plan.Scalar scalar) {
        readScalar(scalar, requireNonNull(pipeline.stage.scalars.get(step)), row);
      } else if (node instanceof Plan.Limit limit) {
        row = loops.limit(limit, row, step == pipeline.stage.limitOfScan());
      } else if (node != null) {
        row = loops.step(node, row);
      }
      profiling.after(step, row.code);
      for (Exit exit : step.exits) {
        profiling.before(exit, row.code);
        exits.generate(exit, row);
      }
      for (int i = 0; i < step.next.size() - 1; i++) {
        generate(step.next.get(i), row, loops);
      }
      step = step.next.isEmpty() ? null : step.next.get(step.next.size() - 1);
    }
  }

  private void readScalar(Plan.Scalar scalar, Port port, Expressions row) {
    Span use = scalar.origin().span();
    String held =
        out.field(
            ScalarRow.class, "$", out.create(ScalarRow.class, out.site(use, List.of(use.text()))));
    out.constructor.add("task.connect($, $);", stage.numberOf(port), held);
    row.read(scalar.defines(), out.variable(RowReader.class, row.code, "$.read()", held));
  }

  private String finishClass(Class<? extends Finishable> implemented) {
    out.method("finish()");
    stage.addSource(out.write(implemented));
    return instance;
  }
}
