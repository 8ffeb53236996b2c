package dev.pannage.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import dev.pannage.binder.Binder;
import dev.pannage.binder.Environment;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.diagnostic.Span;
import dev.pannage.exchange.Block;
import dev.pannage.exchange.LineWriter;
import dev.pannage.flink.Dataflow;
import dev.pannage.flink.Settings;
import dev.pannage.flink.StreamDataflow;
import dev.pannage.flink.StreamEnds;
import dev.pannage.harness.PannageEngine;
import dev.pannage.io.Chunk;
import dev.pannage.io.PartFolder;
import dev.pannage.io.SchemaSource;
import dev.pannage.io.Target;
import dev.pannage.optimizer.Optimizer;
import dev.pannage.optimizer.WatchSplits;
import dev.pannage.parser.ScriptParser;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.preprocess.Host;
import dev.pannage.registry.Depot;
import dev.pannage.registry.Registry;
import dev.pannage.site.Clock;
import dev.pannage.site.WarningCount;
import dev.pannage.streaming.StreamPlan;
import dev.pannage.type.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs a script on {@link Tape}s, or as a batch, and gathers the lines of its DUMPs. */
final class Rig implements StreamEnds {
  static final String SAVEPOINT = StateRecoveryOptions.SAVEPOINT_PATH.key();

  private static final Map<String, Queue<String>> LINES = new ConcurrentHashMap<>();
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private static PannageEngine engine;

  private final String id = UUID.randomUUID().toString();
  private final List<Store> roots;
  private final Settings settings;
  private final StreamExecutionEnvironment environment;
  private final int tasks;
  private final Map<String, Long> rounds = new HashMap<>();
  private JobClient job;
  private List<Diagnostic> warnings;

  /** The properties come in pairs. */
  Rig(String script, int tasks, String... properties) {
    Map<String, String> values = new HashMap<>();
    values.put(StreamSettings.LATE_DIR.key(), "file:/late");
    values.put("restart-strategy.type", "none");
    values.put("execution.buffer-timeout.interval", "5 ms");
    for (int i = 0; i < properties.length; i += 2) {
      values.put(properties[i], properties[i + 1]);
    }
    Configuration configuration = Configuration.fromMap(values);
    this.tasks = tasks;
    roots = bind(script);
    settings = new Settings(new Clock("UTC", 0), tasks, configuration, values);
    environment = engine.environment(configuration);
    environment.setParallelism(tasks);
  }

  /** Runs the cluster of a test class's rigs. */
  static final class Flink implements BeforeAllCallback, AfterAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) throws Exception {
      engine = new PannageEngine();
    }

    @Override
    public void afterAll(ExtensionContext context) {
      engine.close();
    }
  }

  static List<Store> bind(String script) {
    Binder binder = new Binder(new Paths());
    List<Store> roots = new ArrayList<>();
    ScriptParser parser =
        new ScriptParser(Host.local(Path.of(".")), List.of(), List.of(), Map.of());
    for (Statement statement : parser.parse(new SourceFile("s.pig", script))) {
      if (statement instanceof Statement.Assign assign) {
        binder.assign(assign);
      } else if (statement instanceof Statement.Dump dump) {
        roots.add(binder.dump(dump.span(), dump.input()));
      } else {
        binder.split((Statement.Split) statement);
      }
    }
    return roots;
  }

  private Optimizer optimizer() {
    return new Optimizer(Set.of(settings.properties().getOrDefault("off", "")), settings.clock());
  }

  /** The sorted lines of each DUMP, of a batch run. */
  List<List<String>> batch() throws Exception {
    List<Store> plan = optimizer().optimize(WatchSplits.prepare(roots, 0));
    gather(Dataflow.build(environment, plan, settings).dumps());
    environment.execute();
    return dumps();
  }

  /** Builds the job in which these LOADs are unbounded. */
  Rig plan(String... aliases) {
    StreamPlan plan = StreamPlan.of(roots, Set.of(aliases), settings.properties(), optimizer());
    StreamDataflow flow = StreamDataflow.build(environment, plan, settings, this);
    gather(flow.dumps());
    warnings = flow.warnings();
    return this;
  }

  Rig start(String... aliases) throws Exception {
    job = plan(aliases).environment.executeAsync();
    return this;
  }

  List<Diagnostic> warnings() {
    return warnings;
  }

  private void gather(List<DataStream<Block>> dumps) {
    for (int i = 0; i < dumps.size(); i++) {
      gather(dumps.get(i), "dump " + i);
    }
  }

  private void gather(DataStream<Block> blocks, String name) {
    blocks.sinkTo(new Gathering(id + name)).setParallelism(blocks.getParallelism());
  }

  @Override
  public Source<Chunk, ?, ?> source(Plan.Load load, int parallelism) {
    rounds.put(load.origin().alias(), 0L);
    return tape(load.origin().alias());
  }

  @Override
  public void store(DataStream<Block> blocks, Target target, String name, String uid) {
    throw new UnsupportedOperationException("the scripts only DUMP");
  }

  @Override
  public void late(DataStream<Block> blocks, PartFolder folder, String name, String uid) {
    gather(blocks, folder.location());
  }

  private Tape tape(String alias) {
    return new Tape(id + alias);
  }

  /** Hands over one round of files, each to the next task. */
  Rig feed(String alias, String... files) {
    long round = rounds.merge(alias, 1L, Long::sum);
    for (int i = 0; i < files.length; i++) {
      tape(alias).give((int) ((round + i) % tasks), round, files[i]);
    }
    IntStream.range(0, tasks).forEach(task -> tape(alias).mark(task, round));
    return this;
  }

  /** Ends the sources, and returns the warnings about the data. */
  List<WarningCount> end() throws Exception {
    rounds.keySet().forEach(alias -> IntStream.range(0, tasks).forEach(tape(alias)::end));
    List<WarningCount> counts =
        job.getJobExecutionResult()
            .get(PATIENCE.toSeconds(), TimeUnit.SECONDS)
            .getAccumulatorResult(WarningCount.ACCUMULATOR);
    return WarningCount.total(counts);
  }

  /** Stops with a savepoint, once all that was fed has been read, and returns its path. */
  String stop(Path folder) throws Exception {
    for (String alias : rounds.keySet()) {
      await(() -> IntStream.range(0, tasks).allMatch(tape(alias)::isRead));
    }
    String path =
        job.stopWithSavepoint(false, folder.toUri().toString(), SavepointFormatType.CANONICAL)
            .get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    job.getJobExecutionResult().get();
    return path;
  }

  /** Waits for a DUMP to have so many lines, and returns them. */
  List<String> await(int dump, int lines) throws Exception {
    await(() -> dump(dump).size() >= lines);
    return dump(dump);
  }

  void await(BooleanSupplier condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (job.getJobExecutionResult().isDone()) {
        job.getJobExecutionResult().get();
      }
      assertThat(System.nanoTime()).as("the time, with %s so far", dumps()).isLessThan(deadline);
      Thread.sleep(5);
    }
  }

  List<String> dump(int number) {
    return lines("dump " + number);
  }

  List<List<String>> dumps() {
    return IntStream.range(0, roots.size()).mapToObj(this::dump).toList();
  }

  List<String> late(String folder) {
    return lines("file:/late/" + folder);
  }

  private List<String> lines(String name) {
    return Gathering.queue(id + name).stream().flatMap(String::lines).sorted().toList();
  }

  private record Gathering(String key) implements Sink<Block> {
    static Queue<String> queue(String key) {
      return LINES.computeIfAbsent(key, first -> new ConcurrentLinkedQueue<>());
    }

    @Override
    public SinkWriter<Block> createWriter(WriterInitContext context) {
      return new SinkWriter<>() {
        private final StringBuilder text = new StringBuilder();

        @Override
        public void write(Block block, SinkWriter.Context unused) {
          text.append(new String(block.bytes, 0, block.size, StandardCharsets.UTF_8));
          if (LineWriter.endsLine(block)) {
            queue(key).add(text.toString());
            text.setLength(0);
          }
        }

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() {}
      };
    }
  }

  /** Takes every path as it is written. */
  private record Paths() implements Environment {
    @Override
    public String resolveInput(Word location) {
      return "file:" + location.text();
    }

    @Override
    public String resolveOutput(Word location) {
      return resolveInput(location);
    }

    @Override
    public List<Field> storedSchema(String location, Span usedAt, SchemaSource source) {
      return null;
    }

    @Override
    public String startFolder() {
      return "/";
    }

    @Override
    public boolean isInteractive() {
      return false;
    }

    @Override
    public Registry registry() {
      return new Registry(new Depot() {}, path -> "/" + path, Map::of);
    }
  }
}
