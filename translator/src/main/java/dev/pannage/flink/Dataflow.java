package dev.pannage.flink;

import static java.util.Objects.requireNonNull;

import dev.pannage.codegen.StageGenerator;
import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.io.Chunk;
import dev.pannage.io.StoppableSource;
import dev.pannage.io.StoreSink;
import dev.pannage.io.Target;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Head;
import dev.pannage.physical.Parallelism;
import dev.pannage.physical.Port;
import dev.pannage.physical.Probes;
import dev.pannage.physical.Stage;
import dev.pannage.physical.StagePlanner;
import dev.pannage.plan.DeepStack;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.site.LocatedException;
import dev.pannage.stage.StageCode;
import dev.pannage.stage.StageFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.jspecify.annotations.Nullable;

/**
 * A plan as operators in a Flink environment. Building it has no effect outside the environment.
 */
public final class Dataflow {
  private final StreamExecutionEnvironment environment;
  private final Settings settings;
  private final StagePlanner planner;
  private final @Nullable Probes probes;
  private final Wiring wiring;

  private final Map<Stage, SingleOutputStreamOperator<Block>> operators = new HashMap<>();
  private final List<DataStream<Block>> dumps = new ArrayList<>();
  private final IdentityHashMap<Store, StoreSink> outputs = new IdentityHashMap<>();
  private final StoreSinks sinks = new StoreSinks();
  private final SideFolders sideFolders = new SideFolders();
  private final List<StageCode> code = new ArrayList<>();

  private Dataflow(
      StreamExecutionEnvironment environment, Settings settings, StagePlanner planner) {
    this.planner = planner;
    probes = settings.configuration().get(Settings.PROFILE) ? new Probes(planner.stages()) : null;
    wiring = new Wiring(planner.stages(), environment.getConfiguration());
    this.environment = environment;
    this.settings = settings;
  }

  public static Dataflow build(
      StreamExecutionEnvironment environment, List<Store> stores, Settings settings) {
    environment.getConfig().enableObjectReuse();
    environment.setMaxParallelism(KeyGroups.COUNT);
    return wire(environment, stores, settings, DumpPrinter::lines);
  }

  /** Builds a part of someone else's job, whose DUMPs give binary rows and print nothing. */
  public static Dataflow buildWithin(
      StreamExecutionEnvironment environment, List<Store> stores, Settings settings) {
    return wire(environment, stores, settings, (rows, dump) -> rows);
  }

  private static Dataflow wire(
      StreamExecutionEnvironment environment,
      List<Store> stores,
      Settings settings,
      BiFunction<DataStream<Block>, Store, DataStream<Block>> printer) {
    environment.setRuntimeMode(RuntimeExecutionMode.BATCH);
    Parallelism parallelism = settings.parallelism(environment.getParallelism());
    StagePlanner planner =
        DeepStack.call(() -> new StagePlanner(stores, parallelism, Dataflow::inputBytes));
    Dataflow flow = new Dataflow(environment, settings, planner);
    stores.forEach(store -> flow.addOutput(store, planner.result(store)));
    planner.stages().forEach(flow::addStage);
    for (Store store : stores) {
      Edge lines = planner.result(store);
      if (store.target() == null) {
        flow.dumps.add(printer.apply(flow.stream(lines), store));
      } else {
        flow.addSink(store, lines);
      }
    }
    return flow;
  }

  /** The lines of each DUMP, in the order of the stores. The caller gives them their sinks. */
  public List<DataStream<Block>> dumps() {
    return dumps;
  }

  /** The stages, in whose terms the tasks report. */
  public StagePlanner planner() {
    return planner;
  }

  /** The generated code, for tasks in this JVM to find compiled. */
  public List<StageCode> code() {
    return code;
  }

  /** Removes what the STOREs of a job that did not succeed have written. */
  public void discardOutputs() {
    sinks.abort();
  }

  /** Writes the lines of a DUMP to a folder, which is committed with the STOREs. */
  public void dumpToFolder(DataStream<Block> lines, String name, Target folder) {
    sinks.connect(lines, sinks.add(folder, false), name);
  }

  static long inputBytes(Plan.Load load) {
    try {
      return load.source().size();
    } catch (LocatedException e) {
      throw e;
    } catch (DataException e) {
      throw Diagnostic.error(ErrorCode.MISSING_INPUT, load.origin().span(), "%s", e.getMessage())
          .toException();
    }
  }

  private void addStage(Stage stage) {
    List<Port> ports = stage.ports();
    List<Boolean> keyed = ports.stream().map(port -> port.hasRoute(Edge.Route.HASH)).toList();
    StageCode generated = StageGenerator.generate(stage, sideFolders::of, probes);
    code.add(generated);
    StreamOperatorFactory<Block> factory =
        sinks.hostInFirst(
            new StageFactory(
                generated,
                settings.clock(),
                settings.properties(),
                wiring.links(stage),
                settings.configuration().get(Settings.TASK_MEMORY).getBytes()));
    List<Transformation<?>> inputs = new ArrayList<>();
    ports.forEach(port -> inputs.add(input(stage, port)));
    operators.put(stage, StageOperators.of(environment, stage, factory, inputs, keyed));
  }

  private Transformation<?> input(Stage stage, Port port) {
    if (port.edges().isEmpty() && stage.pipelines.get(0).head instanceof Head.Scan scan) {
      Plan.Load load = scan.load();
      if (load.source() instanceof StreamInput stream) {
        return stream.chunks(load.origin().toString(), stage.parallelism);
      }
      Source<Chunk, ?, ?> all = load.source().source(stage.parallelism);
      boolean stops = stage.limitOfScan() != null && all instanceof FileSource;
      return environment
          .fromSource(
              stops ? new StoppableSource<>(all) : all,
              WatermarkStrategy.noWatermarks(),
              load.origin().toString(),
              Chunk.TYPE)
          .setParallelism(stage.parallelism)
          .getTransformation();
    }
    return StageOperators.input(wiring.distinct(port), this::stream);
  }

  private DataStream<Block> stream(Edge edge) {
    return StageOperators.output(requireNonNull(operators.get(edge.from())), wiring.output(edge));
  }

  private void addOutput(Store store, Edge lines) {
    Target target = store.target();
    if (target != null) {
      StoreSink files =
          sinks.add(target, !(lines.from().pipelines.get(0).head instanceof Head.Scan));
      outputs.put(store, files);
      sideFolders.add(store, files);
    }
  }

  private void addSink(Store store, Edge lines) {
    StoreSink files = requireNonNull(outputs.get(store));

    sinks.connect(stream(lines), files, store.origin().toString());
  }
}
