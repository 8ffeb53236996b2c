package dev.pannage.flink;

import static java.util.Objects.requireNonNull;

import dev.pannage.codegen.StageGenerator;
import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.BlockType;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.io.Chunk;
import dev.pannage.io.Compression;
import dev.pannage.io.PartFolder;
import dev.pannage.io.PartFormat;
import dev.pannage.io.Target;
import dev.pannage.io.TextLines;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Head;
import dev.pannage.physical.Parallelism;
import dev.pannage.physical.Port;
import dev.pannage.physical.Stage;
import dev.pannage.physical.StreamPlanner;
import dev.pannage.plan.DeepStack;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.stage.StageCode;
import dev.pannage.stage.StageFactory;
import dev.pannage.stream.LateRows;
import dev.pannage.stream.Patience;
import dev.pannage.stream.StreamFactory;
import dev.pannage.stream.StreamRole;
import dev.pannage.stream.StreamSettings;
import dev.pannage.streaming.Feed;
import dev.pannage.streaming.Fingerprint;
import dev.pannage.streaming.StreamPlan;
import dev.pannage.streaming.Windowed;
import dev.pannage.topic.TopicInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The plan of a stream as operators in a Flink environment. */
public final class StreamDataflow {
  private final StreamExecutionEnvironment environment;
  private final StreamPlan plan;
  private final Settings settings;
  private final StreamEnds ends;
  private final StreamPlanner planner;
  private final StreamLinks links;
  private final Savepoints savepoints = new Savepoints();
  private final Map<Stage, SingleOutputStreamOperator<Block>> operators = new HashMap<>();
  private final List<DataStream<Block>> dumps = new ArrayList<>();
  private final List<StageCode> code = new ArrayList<>();

  /** The rows that each gate sets aside by itself, from all the stages that it stands in. */
  private final Map<Integer, List<DataStream<Block>>> gateRows = new TreeMap<>();

  private final List<Diagnostic> warnings;

  private StreamDataflow(
      StreamExecutionEnvironment environment, StreamPlan plan, Settings settings, StreamEnds ends) {
    this.environment = environment;
    this.plan = plan;
    this.settings = settings;
    this.ends = ends;
    Parallelism parallelism = parallelism(settings, environment.getParallelism());
    planner = DeepStack.call(() -> new StreamPlanner(plan, parallelism, Dataflow::inputBytes));
    links = new StreamLinks(StreamPlanner.withTables(planner.stages()));
    planner.stages().forEach(this::addStage);
    plan.roots().forEach(this::addSink);
    gateRows.forEach(this::addSink);
    warnings = savepoints.check(environment);
  }

  /** Throws a {@link ScriptException} if the environment has a savepoint that does not fit. */
  public static StreamDataflow build(
      StreamExecutionEnvironment environment, StreamPlan plan, Settings settings, StreamEnds ends) {
    environment.getConfig().enableObjectReuse();
    environment.setMaxParallelism(KeyGroups.COUNT);
    return buildWithin(environment, plan, settings, ends);
  }

  /** Builds a part of someone else's job. */
  public static StreamDataflow buildWithin(
      StreamExecutionEnvironment environment, StreamPlan plan, Settings settings, StreamEnds ends) {
    environment.setRuntimeMode(RuntimeExecutionMode.STREAMING);
    // A block holds many keys, so one in flight could not be shared out among other tasks.
    environment.getCheckpointConfig().enableUnalignedCheckpoints(false);
    return new StreamDataflow(environment, plan, settings, ends);
  }

  /** How many tasks do what in a stream, in an environment of that parallelism. */
  public static Parallelism parallelism(Settings settings, int slots) {
    return settings
        .parallelism(slots)
        .atMost(settings.configuration().get(StreamSettings.MAX_TASKS));
  }

  /** The blocks of each DUMP, in the order of the roots. The caller gives them their sinks. */
  public List<DataStream<Block>> dumps() {
    return dumps;
  }

  /** The stages, in whose terms the tasks report. */
  public List<Stage> stages() {
    return planner.stages();
  }

  /** The output that carries the lines of one of the plan's roots. */
  public Edge result(Store root) {
    return planner.result(root);
  }

  /** The generated code, for tasks in this JVM to find compiled. */
  public List<StageCode> code() {
    return code;
  }

  /** How many slots the job needs, since all its tasks run at once. */
  public int slots() {
    return stages().stream().mapToInt(stage -> stage.parallelism).max().orElse(1);
  }

  /** What the user should know about the state that the job starts from. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  private void addStage(Stage stage) {
    Map<Integer, StreamRole.Guard> guards = new HashMap<>();
    Map<Integer, Integer> rowOutputs = new HashMap<>();
    for (Edge edge : stage.outputs) {
      Integer gate = planner.gate(edge);
      if (gate != null) {
        guards.put(edge.output(), new StreamRole.Guard(gate, edge.receivers()));
        if (plan.hasOwnRows(gate)) {
          rowOutputs.putIfAbsent(gate, stage.outputs.size() + rowOutputs.size());
        }
      }
    }
    List<Port> ports = stage.pipelines.get(0).main;
    StreamRole role =
        new StreamRole(
            stage.parallelism,
            plan.gates(),
            guards,
            rowOutputs,
            guards.isEmpty() ? "" : lateFolder(),
            links.tables(stage),
            ports.stream().map(links::senders).toList());
    SingleOutputStreamOperator<Block> operator =
        stage.pipelines.get(0).head instanceof Head.Scan scan
            ? addScan(stage, role, scan.load())
            : addReceiver(stage, role, ports);
    operators.put(stage, operator);
    rowOutputs.forEach(
        (gate, output) ->
            gateRows
                .computeIfAbsent(gate, first -> new ArrayList<>())
                .add(StageOperators.output(operator, output)));
  }

  private StageFactory factory(Stage stage, int furtherOutputs) {
    StageCode generated = StageGenerator.generate(stage, pipe -> "", null);
    code.add(generated);
    return new StageFactory(
        generated,
        settings.clock(),
        settings.properties(),
        links.of(stage, operators.size(), furtherOutputs),
        settings.configuration().get(Settings.TASK_MEMORY).getBytes());
  }

  private SingleOutputStreamOperator<Block> addScan(Stage stage, StreamRole role, Plan.Load load) {
    Feed feed = plan.feed(load);
    int lateOutput = feed.isGated() ? stage.outputs.size() + role.rowOutputs().size() : -1;
    StreamRole.Scan scan =
        new StreamRole.Scan(
            feed.name(),
            load.source().scanned(),
            lateOutput,
            feed.isEndless(),
            stage.pipelines.stream().anyMatch(pipeline -> pipeline.head instanceof Head.Piped),
            Patience.of(settings.configuration(), load.source() instanceof TopicInput));
    StageFactory described = factory(stage, role.rowOutputs().size() + (feed.isGated() ? 1 : 0));
    StreamFactory factory =
        feed.isEndless() && feed.isGated()
            ? new ClockHost(described, role, scan, plan.families())
            : new StreamFactory(described, role, scan, false);
    SingleOutputStreamOperator<Block> operator =
        StageOperators.ofScan(source(stage, load, feed), stage, factory)
            .uid(savepoints.uidOf(feed));
    if (feed.isGated()) {
      addLateSink(
          StageOperators.output(operator, lateOutput),
          feed.name(),
          LateRows.format(load.source().scanned()));
    }
    return operator;
  }

  private DataStream<Chunk> source(Stage stage, Plan.Load load, Feed feed) {
    String name = load.origin().toString();
    if (load.source() instanceof StreamInput stream) {
      return new DataStream<>(environment, stream.chunks(name, stage.parallelism));
    }
    Source<Chunk, ?, ?> source =
        feed.isEndless()
            ? ends.source(load, stage.parallelism)
            : load.source().source(stage.parallelism);
    return environment
        .fromSource(source, WatermarkStrategy.noWatermarks(), name, Chunk.TYPE)
        .uid("pannage source " + feed.name() + " " + feed.fingerprint())
        .setParallelism(stage.parallelism)
        .setMaxParallelism(KeyGroups.COUNT);
  }

  private SingleOutputStreamOperator<Block> addReceiver(
      Stage stage, StreamRole role, List<Port> ports) {
    Windowed statement = planner.statement(stage);
    List<Transformation<?>> inputs = new ArrayList<>();
    for (Port port : ports) {
      inputs.add(StageOperators.input(port.edges(), this::stream));
    }
    SingleOutputStreamOperator<Block> operator =
        StageOperators.of(
            environment,
            stage,
            new StreamFactory(
                factory(stage, role.rowOutputs().size()), role, null, statement != null),
            inputs,
            Collections.nCopies(ports.size(), statement != null));
    return statement == null
        ? operator
        : operator.uid(savepoints.uidOf(statement, settings.clock()));
  }

  private DataStream<Block> stream(Edge edge) {
    return StageOperators.output(requireNonNull(operators.get(edge.from())), edge.output());
  }

  private void addSink(Store root) {
    DataStream<Block> blocks = stream(planner.result(root));
    Target target = root.target();
    if (target == null) {
      dumps.add(blocks);
    } else {
      String uid = "pannage store " + Fingerprint.digest(target.location());
      try {
        ends.store(blocks, target, root.origin().toString(), uid);
      } catch (DataException e) {
        throw Diagnostic.error(ErrorCode.RUN_FAILED, root.origin().span(), "%s", e.getMessage())
            .toException();
      }
    }
  }

  private void addSink(int gate, List<DataStream<Block>> outputs) {
    DataStream<Block> rows = outputs.get(0);
    if (outputs.size() > 1) {
      rows =
          outputs.stream()
              .reduce(DataStream::union)
              .orElseThrow()
              .map(block -> block, BlockType.INSTANCE)
              .name("rows with no time")
              .setParallelism(1);
    }
    addLateSink(rows, plan.gates().get(gate).rowsFolder(), new TextLines('\t', null));
  }

  private void addLateSink(DataStream<Block> rows, String name, PartFormat format) {
    PartFolder folder = new PartFolder(lateFolder() + "/" + name, format, false, Compression.NONE);
    ends.late(rows, folder, "late rows of " + name, "pannage late " + name);
  }

  private String lateFolder() {
    return settings
        .configuration()
        .getOptional(StreamSettings.LATE_DIR)
        .orElseThrow(
            () ->
                Diagnostic.error(ErrorCode.BAD_SETTING, null, "late rows have no folder to go to")
                    .hint("name one with the property %s", StreamSettings.LATE_DIR.key())
                    .toException());
  }
}
