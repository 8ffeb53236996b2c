package dev.pannage.flink;

import static java.util.Objects.requireNonNull;

import dev.pannage.codegen.StageGenerator;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.io.Chunk;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Head;
import dev.pannage.physical.Port;
import dev.pannage.physical.Stage;
import dev.pannage.physical.StreamPlanner;
import dev.pannage.plan.Plan;
import dev.pannage.stage.Links;
import dev.pannage.stream.TableStage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.flink.api.connector.source.Source;

/** Numbers the edges of a stream and of its tables, each of which has an output of its own. */
final class StreamLinks {
  private final Map<Edge, Integer> numbers = new HashMap<>();
  private final Set<Edge> read = new HashSet<>();

  StreamLinks(List<Stage> stages) {
    for (Stage stage : stages) {
      stage.outputs.forEach(edge -> numbers.put(edge, numbers.size()));
      stage.ports().forEach(port -> read.addAll(port.edges()));
    }
  }

  int number(Edge edge) {
    return requireNonNull(numbers.get(edge));
  }

  /** The further outputs, which are for late rows, come after the stage's own. */
  Links of(Stage stage, int position, int furtherOutputs) {
    List<Links.Out> outputs = new ArrayList<>();
    for (Edge edge : stage.outputs) {
      outputs.add(new Links.Out(number(edge), edge.output(), read.contains(edge)));
    }
    for (int i = 0; i < furtherOutputs; i++) {
      outputs.add(new Links.Out(-1, outputs.size(), false));
    }
    List<Links.In> inputs =
        stage.ports().stream()
            .map(port -> new Links.In(numbers(port.edges()), port.hasRoute(Edge.Route.FORWARD)))
            .toList();
    return new Links(position, inputs, outputs);
  }

  /** How many tasks send on each edge of a port. */
  Map<Integer, Integer> senders(Port port) {
    return port.edges().stream()
        .collect(Collectors.toMap(this::number, edge -> edge.from().parallelism));
  }

  /** The stages that a stream's stage runs itself, each after those that feed it. */
  List<TableStage> tables(Stage reader) {
    List<Stage> last = reader.inputs().stream().filter(stage -> !stage.isStream).toList();
    return StreamPlanner.withTables(last).stream().map(this::table).toList();
  }

  private TableStage table(Stage stage) {
    List<Edge> broadcasts =
        stage.ports().stream()
            .flatMap(port -> port.edges().stream())
            .filter(edge -> edge.route() == Edge.Route.BROADCAST)
            .toList();
    return new TableStage(
        StageGenerator.generate(stage, pipe -> "", null),
        stage.parallelism,
        of(stage, 0, 0),
        numbers(broadcasts),
        stage.pipelines.get(0).head instanceof Head.Scan scan ? source(scan.load()) : null);
  }

  private static Source<Chunk, ?, ?> source(Plan.Load table) {
    if (table.source() instanceof StreamInput) {
      throw Diagnostic.error(
              ErrorCode.NOT_STREAMABLE,
              table.origin().span(),
              "a stream cannot look rows up in a DataStream, which a restart would not give again")
          .hint("give %s its rows from files or from a collection", table.origin().alias())
          .toException();
    }
    return table.source().source(1);
  }

  private Set<Integer> numbers(List<Edge> edges) {
    return edges.stream().map(this::number).collect(Collectors.toSet());
  }
}
